/* What a tile, an object or a layer says about itself, through its class and its properties. */
#pragma once

#include "shared/formats/tiled/reader.h"

typedef struct {
    bool has_class;
    Role by_class;
    unsigned affirmed, denied; /* A bit for each Role that a property sets to true, or to false. */
    bool has_crumbles;
    int crumbles, blinks;
} Traits;

/* The value of the property of that name, in any case, or NULL. */
const json_t *property_find(const json_t *properties, const char *name);
Traits traits_read(TiledReader *reader, const char *class_name, json_t *properties);
/* `own`, with what it leaves unsaid taken from `base`. */
Traits traits_inherit(Traits own, Traits base);
/* `role`, or ROLE_NONE if a property such as collides=false rules it out. */
Role traits_allow(Traits traits, Role role);
/* The most particular role that a true property gives. `moving` only says how a platform behaves. */
Role traits_property_role(Traits traits);
/* The role of something that its class or name calls `named`, in a layer with `layer_traits` that is called
 * `layer_named`. */
Role traits_role(Traits traits, Role named, Traits layer_traits, Role layer_named);
