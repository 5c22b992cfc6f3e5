hoprace_source(fontconfig COPYING)
# For Windows, where it reads fonts/fonts.conf beside the program. Its own scripts make its tables.
set(tables ${source}/tables)
if(NOT EXISTS ${tables}/fcobjshash.h)
    file(MAKE_DIRECTORY ${tables})
    execute_process(WORKING_DIRECTORY ${tables} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY COMMAND sh -ec [[
        python3 ../fc-case/fc-case.py ../fc-case/CaseFolding.txt --template ../fc-case/fccase.tmpl.h --output fccase.h
        python3 ../fc-lang/fc-lang.py $(cd ../fc-lang && ls *.orth) --template ../fc-lang/fclang.tmpl.h \
            --output fclang.h --directory ../fc-lang
        cp fccase.h ../fc-case && cp fclang.h ../fc-lang
        touch fcalias.h fcaliastail.h fcftalias.h fcftaliastail.h
        cpp -I.. ../src/fcobjshash.gperf.h | sed '/^#/d; /^ *$/d; /CUT_OUT_BEGIN/,/CUT_OUT_END/d; s/^ *//; s/ *, */,/' |
            gperf --pic -m 100 --output-file fcobjshash.h]])
endif()
hoprace_recipe(fontconfig SOURCES src/*.c EXCLUDE "/fcarch" HEADERS . USES PkgConfig::expat PkgConfig::freetype2
    DEFINES HAVE_DIRENT_H HAVE_FCNTL_H HAVE_UNISTD_H HAVE_RAND HAVE__MKTEMP_S HAVE_FT_GET_BDF_PROPERTY
        HAVE_FT_GET_PS_FONT_INFO HAVE_FT_HAS_PS_GLYPH_NAMES HAVE_FT_DONE_MM_VAR FLEXIBLE_ARRAY_MEMBER=
        SIZEOF_VOID_P=8 ALIGNOF_VOID_P=8 ALIGNOF_DOUBLE=8 FC_GPERF_SIZE_T=size_t FC_DEFAULT_FONTS="" FC_FONTPATH=""
        FC_CACHEDIR="LOCAL_APPDATA_FONTCONFIG_CACHE" FC_TEMPLATEDIR="fonts" CONFIGDIR="conf.d" FONTCONFIG_PATH="fonts")
target_include_directories(source_fontconfig PRIVATE ${tables} ${source}/src)
