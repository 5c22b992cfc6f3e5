#include "client/platform/desktop/fonts.h"

#include <fontconfig/fontconfig.h>

#include "shared/base/memory.h"

enum { OPEN_FONTS_MAX = 40 };

/* Points into the sorted set. */
typedef struct {
    FcChar8 *path;
    FcCharSet *characters;
    int index, weight;
} Face;

typedef struct {
    TTF_Font *font;
    int face, size;
    uint64_t last_use;
} OpenFont;

struct Fonts {
    FcConfig *config;
    FcFontSet *sorted;
    Face *faces;
    int face_count;
    OpenFont open[OPEN_FONTS_MAX];
    uint64_t uses;
};

static FcFontSet *sort_installed(FcConfig *config) {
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

/* Bitmap and colour fonts come in fixed sizes and their own colours, so they are passed over. */
static bool read_face(FcPattern *pattern, Face *face) {
    FcBool outline = FcFalse, colored = FcFalse;
    FcPatternGetBool(pattern, FC_OUTLINE, 0, &outline);
    FcPatternGetBool(pattern, FC_COLOR, 0, &colored);
    FcPatternGetInteger(pattern, FC_WEIGHT, 0, &face->weight);
    return outline && !colored && FcPatternGetString(pattern, FC_FILE, 0, &face->path) == FcResultMatch &&
           FcPatternGetCharSet(pattern, FC_CHARSET, 0, &face->characters) == FcResultMatch &&
           FcPatternGetInteger(pattern, FC_INDEX, 0, &face->index) == FcResultMatch;
}

Fonts *fonts_open(Error *error) {
    if (TTF_Init() != 0) {
        error_set(error, "cannot draw text: %s", TTF_GetError());
        return NULL;
    }
    Fonts *fonts = NEW(Fonts);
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
    for (int i = 0; i < OPEN_FONTS_MAX; i++) TTF_CloseFont(fonts->open[i].font);
    if (fonts->sorted) FcFontSetDestroy(fonts->sorted);
    if (fonts->config) FcConfigDestroy(fonts->config);
    free(fonts->faces);
    free(fonts);
    TTF_Quit();
}

bool fonts_face_has(const Fonts *fonts, int face, int32_t character) {
    return FcCharSetHasChar(fonts->faces[face].characters, (FcChar32)character);
}

bool fonts_face_is_light(const Fonts *fonts, int face) {
    return fonts->faces[face].weight < FC_WEIGHT_MEDIUM;
}

int fonts_face_for(const Fonts *fonts, int32_t character) {
    for (int face = 0; face < fonts->face_count; face++)
        if (fonts_face_has(fonts, face, character)) return face;
    return 0;
}

TTF_Font *fonts_get(Fonts *fonts, int face, int size) {
    OpenFont *oldest = &fonts->open[0];
    for (OpenFont *open = fonts->open; open < fonts->open + OPEN_FONTS_MAX; open++) {
        if (open->last_use > 0 && open->face == face && open->size == size) {
            open->last_use = ++fonts->uses;
            return open->font;
        }
        if (open->last_use < oldest->last_use) oldest = open;
    }
    TTF_CloseFont(oldest->font);
    TTF_Font *font = TTF_OpenFontIndex((const char *)fonts->faces[face].path, size, fonts->faces[face].index);
    if (font) TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    *oldest = (OpenFont){font, face, size, ++fonts->uses};
    return font;
}
