#pragma once

#include <QCoreApplication>

#include "editor/document/document.h"
#include "editor/document/instances.h"

namespace ledge {

/// Works out all that an edit changes, which is more than it names, and whether the level stays valid.
class EditPlan {
    Q_DECLARE_TR_FUNCTIONS(EditPlan)

public:
    EditPlan(const ObjectStore& store, const Instances& instances, const LevelSettings& settings, Edit edit);

    const std::optional<QString>& refusal() const { return refusal_; }
    Patch takePatch() { return std::move(patch_); }

private:
    void put(Object object);
    void takeOverOrder(const Ids& removed);
    void sortOutMembers();
    void removeMembersWithin(const Object& inner);
    void planMembersOf(const std::string& id);
    void makeOverrides();
    void dropExpanded();
    bool keepsInstance(const std::string& id) const;
    /// The first reason stands.
    void refuse(const Object& object, std::string_view field, const std::string& cause);

    void checkLinks(Object& object, const Ids& removed);
    void followLinksTo(const std::string& id);
    void followLinksOf(const std::string& referrer);
    bool staysLoose(const Object& object, std::string_view field, const std::string& id) const;
    Vec2 moveOfAncestor(const Object& object) const;
    std::optional<std::string> faultOfLink(std::string_view field, const std::string& id) const;
    bool isReattached(const std::string& id) const;
    void checkAncestors(const std::string& id);
    void checkPulleys();

    bool needsNewerVersion(int version) const;
    void settleVersion(const LevelSettings& before);
    void checkClocks(const LevelSettings& before);
    void checkSettings(const LevelSettings& before);

    /// The object as it will be.
    const Object* find(const std::string& id) const;

    const ObjectStore& store_;
    const Instances& instances_;
    Patch patch_;
    std::set<std::string> expanded_;  // the members that are in the patch only because their instance is
    std::int64_t front_;
    std::optional<QString> refusal_;
};

}  // namespace ledge
