#include <cmath>
#include <utility>

#include "fields/describe.h"
#include "fields/limits.h"

namespace ledge {
namespace {

Value asValue(std::string_view text) { return std::string(text); }

/// An object that has the key, with a value that fits `schema`.
Value having(std::string_view key, Value schema) {
    return Members{{"type", "object"},
                   {"required", Items{asValue(key)}},
                   {"properties", Members{{std::string(key), std::move(schema)}}}};
}

/// To the reader, a key that is null is not given.
Value giving(std::string_view key) { return having(key, Members{{"not", Members{{"type", "null"}}}}); }

Value numberSchema(const Range& range, const char* type = "number") {
    Value schema = Members{{"type", type}};
    if (std::isfinite(range.least)) schema.set(range.aboveLeast ? "exclusiveMinimum" : "minimum", range.least);
    if (std::isfinite(range.most)) schema.set("maximum", range.most);
    return schema;
}

Value listSchema(Value items, double least, double most = HUGE_VAL) {
    Value schema = Members{{"type", "array"}, {"items", std::move(items)}};
    if (least > 0) schema.set("minItems", least);
    if (std::isfinite(most)) schema.set("maxItems", most);
    return schema;
}

Value rectSchema(const Range& range) {
    const Value side = numberSchema({0, 2 * limits::coordinate, true});
    return listSchema(Items{numberSchema(range), numberSchema(range), side, side}, 4, 4);
}

Value textSchema(bool required = false) {
    Value schema = Members{{"type", "string"}};
    if (required) schema.set("minLength", 1);
    return schema;
}

Value namedSchema(Value each) {
    return Members{{"type", "object"}, {"propertyNames", textSchema(true)}, {"additionalProperties", std::move(each)}};
}

Value anyOf(Value one, Value other) { return Members{{"anyOf", Items{std::move(one), std::move(other)}}}; }

Value orNull(Value schema) {
    if (Value* type = schema.find("type"))
        *type = Items{*type, "null"};
    else if (Value* choices = schema.find("enum"))
        choices->items().emplace_back();
    else
        return anyOf(std::move(schema), Members{{"type", "null"}});
    return schema;
}

class SchemaWriter {
public:
    Value of(const Layout& root) && {
        Value schema = Members{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", asValue(root.name)}};
        Value body = objectSchema(root, {});
        for (Member& member : body.members()) schema.members().push_back(std::move(member));
        schema.set("definitions", std::move(definitions_));
        return schema;
    }

private:
    Value valueSchema(const Key& key) {
        const FieldInfo& info = key.info;
        switch (info.type) {
            case FieldType::flag:
                return Members{{"type", "boolean"}};
            case FieldType::number:
                return numberSchema(info.range);
            case FieldType::whole:
                return numberSchema(info.range, "integer");
            case FieldType::text:
            case FieldType::file:
            case FieldType::id:
                return textSchema(info.required);
            case FieldType::choice: {
                Items names;
                for (const std::string_view name : info.choices) names.push_back(asValue(name));
                return Members{{"enum", std::move(names)}};
            }
            case FieldType::color:
                return Members{{"type", "string"}, {"pattern", "^(#([0-9a-fA-F]{3}|([0-9a-fA-F]{2}){3,4}))?$"}};
            case FieldType::point:
            case FieldType::size:
            case FieldType::interval:
                return listSchema(numberSchema(info.range), 2, 2);
            case FieldType::rect:
                return rectSchema(info.range);
            case FieldType::zone:
                return anyOf(rectSchema(info.range), Members{{"const", false}});
            case FieldType::polygon:
                return listSchema(listSchema(numberSchema(info.range), 2, 2), 3);
            case FieldType::ids:
                return listSchema(textSchema(true), 0);
            case FieldType::counter:
                return textSchema(true);
            case FieldType::condition:
                return namedSchema(anyOf(Members{{"type", "boolean"}}, numberSchema(info.range, "integer")));
            case FieldType::named:
                return namedSchema(schemaOf(key.layouts));
            case FieldType::freeForm:
                return Members{{"type", "object"}};
            case FieldType::group:
                return key.mayBeFile ? anyOf(schemaOf(key.layouts), textSchema(true)) : schemaOf(key.layouts);
            case FieldType::list:
                return listSchema(key.layouts.empty() ? textSchema() : schemaOf(key.layouts), info.range.least,
                                  info.range.most);
        }
        return {};
    }

    Value keySchema(const Layout& layout, const Key& key) {
        if (key.isTag) return Members{{"const", key.defaultValue}};
        const bool mayBeNull = key.defaultValue.isNull() && (!key.info.required || layout.alternativeTo(key));
        Value schema = mayBeNull ? orNull(valueSchema(key)) : valueSchema(key);
        const std::string unit = key.info.unit.empty() ? "" : " (" + std::string(key.info.unit) + ")";
        schema.set("description", std::string(key.info.help) + unit);
        if (!key.defaultValue.isNull()) schema.set("default", key.defaultValue);
        return schema;
    }

    Value objectSchema(const Layout& layout, const Layout& describedElsewhere) {
        Members properties;
        Items required;
        Items rules;
        for (const Key& key : layout.keys) {
            if (describedElsewhere.find(key.info.key)) continue;
            properties.push_back({std::string(key.info.key), keySchema(layout, key)});
            const Key* other = layout.alternativeTo(key);
            if (key.info.required && other)
                rules.push_back(anyOf(giving(key.info.key), giving(other->info.key)));
            else if (key.info.required)
                required.push_back(asValue(key.info.key));
            if (!key.info.insteadOf.empty())
                rules.emplace_back(
                    Members{{"not", Members{{"allOf", Items{giving(key.info.insteadOf), giving(key.info.key)}}}}});
        }
        Value schema = Members{{"type", "object"}};
        if (!layout.help.empty()) schema.set("description", asValue(layout.help));
        if (!required.empty()) schema.set("required", std::move(required));
        schema.set("properties", std::move(properties));
        if (!rules.empty()) schema.set("allOf", std::move(rules));
        return schema;
    }

    Value definition(const Layout& layout, const Layout& describedElsewhere) {
        definitions_.set(layout.name, objectSchema(layout, describedElsewhere));
        return Members{{"$ref", "#/definitions/" + std::string(layout.name)}};
    }

    /// With "if" rather than "oneOf", a validator blames the field and not the whole object.
    Value schemaOf(const Layouts& layouts) {
        if (layouts.size() == 1) return Members{{"allOf", Items{definition(*layouts.front(), {})}}};

        const Layout shared = sharedPartOf(layouts);
        const std::string tag(shared.tag()->info.key);
        Items names;
        Items cases;
        for (const auto& layout : layouts) {
            names.push_back(asValue(layout->name));
            Value tagged = having(tag, Members{{"const", names.back()}});
            cases.emplace_back(Members{{"if", std::move(tagged)}, {"then", definition(*layout, shared)}});
        }
        Value schema = objectSchema(shared, {});
        schema.find("properties")->set(tag, Members{{"enum", std::move(names)}});
        schema.set("allOf", std::move(cases));
        return schema;
    }

    Value definitions_ = Members();
};

}  // namespace

Value jsonSchemaOf(const Layout& root) { return SchemaWriter().of(root); }

}  // namespace ledge
