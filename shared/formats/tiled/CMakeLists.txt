hoprace_library(tiled
    convert.c course.c decode.c document.c json.c map.c object_layer.c reader.c roles.c tile_layer.c tilesets.c
    tower.c traits.c xml.c
    USES level os
    PACKAGES expat jansson libsodium libzstd zlib)
