#pragma once

#include "formats/convert/conversion.h"
#include "formats/rules/property_lookup.h"
#include "geometry/rect_index.h"

namespace ledge {

/// Where a platform goes, for some point of it.
struct MapTrack {
    std::vector<Vec2> points = {};
    bool isClosed = false;
    std::optional<Rect> ellipse = {};            // in place of points
    std::vector<const MapObject*> drawnAs = {};  // the objects that it is made of
};

/// Finds the tracks that a map draws with other objects, or with the platform itself.
class TrackFinder {
public:
    TrackFinder(const Rules& rules, const std::vector<ClassifiedObject>& objects);

    /// Empty if there is none.
    MapTrack drawnTrackOf(const ClassifiedObject& platform) const;

private:
    const MapObject* find(const std::string& key, const std::multimap<std::string, const MapObject*>& by,
                          const MapObject& platform) const;
    std::vector<const MapObject*> linkedTo(const MapObject& platform) const;
    const MapObject* lineThrough(const MapObject& platform) const;

    const Rules& rules_;
    std::multimap<std::string, const MapObject*> byId_;
    std::multimap<std::string, const MapObject*> byName_;
    std::vector<const MapObject*> looseLines_;  // those that are not ground or the like
    RectIndex lineIndex_;
};

/// The two ends, for the centre of `deck`, that its properties give as limits, a target or a distance.
/// Empty if they give none.
MapTrack trackFromNumbers(Conversion& conversion, const PropertyLookup& properties, const Rect& deck);

}  // namespace ledge
