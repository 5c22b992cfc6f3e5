#include "shared/formats/tiled/traits.h"

#include "shared/base/text.h"

/* Properties are a list of {name, value}; JSON from before Tiled 1.2 has one object of them instead. */
typedef void PropertyVisit(void *context, const char *name, const json_t *value, const json_t *node);

static void visit_properties(const json_t *properties, PropertyVisit *visit, void *context) {
    const char *name;
    json_t *entry;
    size_t i;
    json_array_foreach(properties, i, entry)
        visit(context, node_text(entry, "name"), json_object_get(entry, "value"), entry);
    json_object_foreach((json_t *)properties, name, entry) visit(context, name, entry, NULL);
}

typedef struct {
    const char *name;
    const json_t *value;
} Search;

static void match_property(void *context, const char *name, const json_t *value, const json_t *node) {
    Search *search = context;
    (void)node;
    if (text_same_word(name, search->name)) search->value = value;
}

const json_t *property_find(const json_t *properties, const char *name) {
    Search search = {.name = name};
    visit_properties(properties, match_property, &search);
    return search.value;
}

typedef struct {
    TiledReader *reader;
    Traits traits;
} Gathering;

static int read_count(TiledReader *reader, const json_t *value, const json_t *node, const char *expected) {
    Answer answer = value_answer(value);
    if (answer != ANSWER_NONE) return answer == ANSWER_YES;
    int64_t count = json_integer_value(value);
    bool ok = json_is_string(value) ? text_to_int(json_string_value(value), 0, INT32_MAX, &count)
                                    : count > 0 && count <= INT32_MAX;
    if (!ok) reader_fail(reader, node, "the property %s", expected);
    return ok ? (int)count : 0;
}

static void gather_property(void *context, const char *name, const json_t *value, const json_t *node) {
    Gathering *gathering = context;
    const TiledMap *map = gathering->reader->map;
    if (map->climb && map->format >= 2 && text_same_word(name, "blinks"))
        gathering->traits.blinks = read_count(gathering->reader, value, node, "'blinks' must be 1, 2 or 3");
    if (map->climb && text_same_word(name, "crumbles")) {
        gathering->traits.has_crumbles = true;
        gathering->traits.crumbles =
            read_count(gathering->reader, value, node, "'crumbles' must be a number of landings, such as 2");
    }
    Answer answer = value_answer(value);
    Role role = answer == ANSWER_NONE ? ROLE_NONE : role_of_word(name, map->vocabulary);
    if (role == ROLE_NONE) return;
    *(answer == ANSWER_YES ? &gathering->traits.affirmed : &gathering->traits.denied) |= 1U << role;
}

Traits traits_read(TiledReader *reader, const char *class_name, json_t *properties) {
    Gathering gathering = {
        reader,
        {.has_class = *class_name != '\0', .by_class = role_of_word(class_name, reader->map->vocabulary)}};
    visit_properties(properties, gather_property, &gathering);
    return gathering.traits;
}

Traits traits_inherit(Traits own, Traits base) {
    unsigned unsaid = ~(own.affirmed | own.denied);
    return (Traits){.has_class = own.has_class || base.has_class,
                    .by_class = own.has_class ? own.by_class : base.by_class,
                    .affirmed = own.affirmed | (base.affirmed & unsaid),
                    .denied = own.denied | (base.denied & unsaid),
                    .has_crumbles = own.has_crumbles || base.has_crumbles,
                    .crumbles = own.has_crumbles ? own.crumbles : base.crumbles,
                    .blinks = own.blinks ? own.blinks : base.blinks};
}

Role traits_allow(Traits traits, Role role) {
    return traits.denied & 1U << role ? ROLE_NONE : role;
}

Role traits_property_role(Traits traits) {
    Role role = ROLE_NONE;
    for (Role each = ROLE_COUNT - 1; each >= ROLE_COIN; each--)
        if (each != ROLE_MOVER && traits.affirmed & 1U << each) role = role_refine(role, each);
    return role;
}

Role traits_role(Traits traits, Role named, Traits layer_traits, Role layer_named) {
    Role role = role_refine(named, traits_property_role(traits));
    /* A wall that calls itself one stays a wall in a layer that is merely named otherwise. */
    if (named == ROLE_NONE) role = role_refine(role, traits_allow(traits, layer_named));
    return role_refine(role, traits_allow(traits, traits_property_role(layer_traits)));
}
