#include "server/config/playlist.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

#define BLANKS " \t"

/* Ends the piece at the first of `separators`, and moves `rest` past that. NULL once there are no more. */
static char *take_piece(char **rest, const char *separators) {
    char *piece = *rest, *end = piece ? strpbrk(piece, separators) : NULL;
    if (end) *end++ = '\0';
    *rest = end;
    return piece;
}

static bool read_word(const char *word, bool after_seed, LevelOrigin *level) {
    int mode = text_find_word(word, MODE_NAMES), length = text_find_word(word, LENGTH_NAMES);
    if (after_seed) return text_to_u64(word, &level->seed);
    if (mode >= 0)
        level->mode = (Mode)mode;
    else if (length >= 0)
        level->length = (Length)length;
    else if (text_same_word(word, "daily"))
        level->source = SOURCE_DAILY;
    else if (text_same_word(word, "seed"))
        level->source = SOURCE_SEED;
    else
        return text_same_word(word, "random");
    return true;
}

/* False if any word is not about generated levels. */
static bool read_generated(const char *entry, LevelOrigin *level) {
    char *words = memory_copy_text(entry), *rest = words;
    bool known = true, after_seed = false;
    for (const char *word; known && (word = take_piece(&rest, BLANKS));) {
        if (!*word) continue;
        known = read_word(word, after_seed, level);
        after_seed = text_same_word(word, "seed");
    }
    free(words);
    return known && !after_seed;
}

bool playlist_parse(const char *text, const LevelOrigin *usual, Playlist *playlist, Error *error) {
    char *entries = memory_copy_text(text), *rest = entries;
    bool fits = true;
    *playlist = (Playlist){0};
    for (char *entry; fits && (entry = take_piece(&rest, ","));) {
        entry = text_trim(entry);
        const char *bare = text_unquote(entry);
        if (!*bare || !(fits = playlist->count < PLAYLIST_MAX)) continue;
        LevelOrigin *level = &playlist->levels[playlist->count++];
        *level = (LevelOrigin){.mode = usual->mode, .length = usual->length, .generator = usual->generator};
        if (read_generated(bare, level)) continue;
        *level = (LevelOrigin){.source = SOURCE_FILE};
        TEXT_COPY(level->name, bare);
    }
    free(entries);
    return fits || fail(error, "more entries than the limit of %d", PLAYLIST_MAX);
}
