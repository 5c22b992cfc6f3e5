#include "client/platform/desktop/fonts.h"

#include <fontconfig/fontconfig.h>

#include "shared/base/graphemes.h"
#include "shared/base/memory.h"

enum { OPEN_FONTS_MAX = 40, MEASURES = 4093 };

/* Points into the sorted set. */
typedef struct {
    FcChar8 *path;
    FcCharSet *characters;
    int index, weight;
    FcBool colored;
} Face;

typedef struct {
    Font font;
    int face, size;
    uint64_t last_use;
} OpenFont;

struct Fonts {
    FT_Library freetype;
    FcConfig *config;
    FcFontSet *sorted;
    Face *faces;
    int face_count;
    OpenFont open[OPEN_FONTS_MAX];
    uint64_t uses;
    Measure measures[MEASURES];
};

#ifdef _WIN32
/* The download's fonts lack many scripts, and emoji. To scan all that Windows has would take many seconds. */
static void add_windows_fonts(FcConfig *config) {
    static const char *const files[] = {"segoeuib.ttf", "seguiemj.ttf", "NirmalaB.ttf", "Nirmala.ttc",
                                        "LeelaUIb.ttf"};
    const char *windows = SDL_getenv("WINDIR");
    for (size_t i = 0; windows && i < COUNT_OF(files); i++) {
        char path[FILENAME_MAX];
        SDL_snprintf(path, sizeof path, "%s/Fonts/%s", windows, files[i]);
        FcConfigAppFontAddFile(config, (const FcChar8 *)path);
    }
}
#endif

static FcFontSet *sort_installed(FcConfig *config) {
#ifdef _WIN32
    add_windows_fonts(config);
#endif
    FcPattern *wanted = FcNameParse((const FcChar8 *)"Quicksand,sans\\-serif:bold");
    if (!wanted) return NULL;
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    /* Or a locale whose script Quicksand lacks would put another face before it. */
    FcPatternDel(wanted, FC_LANG);
    FcResult result;
    FcFontSet *sorted = FcFontSort(config, wanted, FcTrue, NULL, &result);
    FcPatternDestroy(wanted);
    return sorted;
}

/* Letters in bitmaps come in the wrong sizes, so they are passed over. Emoji bear scaling. */
static bool read_face(FcPattern *pattern, Face *face) {
    FcBool outline = FcFalse;
    FcPatternGetBool(pattern, FC_OUTLINE, 0, &outline);
    FcPatternGetBool(pattern, FC_COLOR, 0, &face->colored);
    FcPatternGetInteger(pattern, FC_WEIGHT, 0, &face->weight);
    return (outline || face->colored) &&
           FcPatternGetString(pattern, FC_FILE, 0, &face->path) == FcResultMatch &&
           FcPatternGetCharSet(pattern, FC_CHARSET, 0, &face->characters) == FcResultMatch &&
           FcPatternGetInteger(pattern, FC_INDEX, 0, &face->index) == FcResultMatch;
}

Fonts *fonts_open(Error *error) {
    Fonts *fonts = NEW(Fonts);
    if (FT_Init_FreeType(&fonts->freetype) != 0) abort(); /* As when memory runs out. */
    fonts->config = FcInitLoadConfigAndFonts();
    fonts->sorted = fonts->config ? sort_installed(fonts->config) : NULL;
    int count = fonts->sorted ? fonts->sorted->nfont : 0;
    fonts->faces = NEW_ARRAY(Face, (size_t)count + 1);
    for (int i = 0; i < count; i++)
        if (read_face(fonts->sorted->fonts[i], &fonts->faces[fonts->face_count])) fonts->face_count++;

    if (fonts->face_count > 0) return fonts;
    error_set(error, "no font is installed; install one, such as Quicksand (Debian: fonts-quicksand)");
    fonts_close(fonts);
    return NULL;
}

void fonts_close(Fonts *fonts) {
    FT_Done_FreeType(fonts->freetype);
    if (fonts->sorted) FcFontSetDestroy(fonts->sorted);
    if (fonts->config) FcConfigDestroy(fonts->config);
    free(fonts->faces);
    free(fonts);
}

static bool has_all(const Face *face, const char *text, size_t length) {
    int32_t character;
    for (size_t at = 0; at < length;) {
        at += character_read(text + at, &character);
        if (!character_is_glue(character) && !FcCharSetHasChar(face->characters, (FcChar32)character))
            return false;
    }
    return true;
}

/* -1 if there is none. Faces of the wanted sort come first, since both sorts have digits and hearts. */
static int find_face(const Fonts *fonts, const char *text, size_t length, bool colored) {
    int other = -1;
    for (int face = 0; face < fonts->face_count; face++) {
        if (!has_all(&fonts->faces[face], text, length)) continue;
        if (!fonts->faces[face].colored == !colored) return face;
        if (other < 0) other = face;
    }
    return other;
}

static Font open_font(const Fonts *fonts, const Face *face, int size) {
    Font font = {.scale = 1, .light = !face->colored && face->weight < FC_WEIGHT_MEDIUM};
    if (FT_New_Face(fonts->freetype, (const char *)face->path, face->index, &font.face) != 0)
        return (Font){0};
    if (FT_IS_SCALABLE(font.face))
        FT_Set_Pixel_Sizes(font.face, 0, (FT_UInt)size);
    else if (FT_Select_Size(font.face, 0) == 0)
        font.scale = (float)size / (float)font.face->size->metrics.y_ppem;
    return font;
}

static Font get_font(Fonts *fonts, int face, int size) {
    OpenFont *oldest = &fonts->open[0];
    for (OpenFont *open = fonts->open; open < fonts->open + OPEN_FONTS_MAX; open++) {
        if (open->last_use > 0 && open->face == face && open->size == size) {
            open->last_use = ++fonts->uses;
            return open->font;
        }
        if (open->last_use < oldest->last_use) oldest = open;
    }
    if (oldest->font.face) FT_Done_Face(oldest->font.face);
    *oldest = (OpenFont){open_font(fonts, &fonts->faces[face], size), face, size, ++fonts->uses};
    return oldest->font;
}

Font fonts_choose(Fonts *fonts, const char *text, int size) {
    bool emoji = grapheme_is_emoji(text);
    int face = find_face(fonts, text, grapheme_size(text), emoji);
    if (face < 0) face = find_face(fonts, text, 1, emoji); /* The letter, if not its marks. */
    Font font = get_font(fonts, SDL_max(face, 0), size);
    return font.face ? font : get_font(fonts, 0, size);
}

Measure *fonts_measure(Fonts *fonts, uint64_t key) {
    return &fonts->measures[key % MEASURES];
}
