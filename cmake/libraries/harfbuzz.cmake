hoprace_source(harfbuzz COPYING)
hoprace_recipe(harfbuzz SOURCES src/harfbuzz.cc HEADERS src DEFINES HAVE_FREETYPE HB_TINY USES PkgConfig::freetype2)
target_compile_options(source_harfbuzz PRIVATE -Os -fno-exceptions -fno-rtti -fno-threadsafe-statics -Wa,-mbig-obj)
