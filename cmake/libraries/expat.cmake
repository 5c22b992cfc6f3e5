hoprace_source(expat expat/COPYING)
file(CONFIGURE OUTPUT ${generated}/expat_config.h CONTENT "")
hoprace_recipe(expat SOURCES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c HEADERS expat/lib
    DEFINES BYTEORDER=1234 XML_CONTEXT_BYTES=1024 XML_DTD XML_GE=1 XML_NS $<$<NOT:$<PLATFORM_ID:Windows>>:XML_DEV_URANDOM>)
target_compile_definitions(source_expat PUBLIC XML_STATIC)
