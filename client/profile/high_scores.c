#include "client/profile/high_scores.h"

#include <inttypes.h>

#include "shared/base/lines.h"
#include "shared/base/text.h"
#include "shared/os/file.h"

#define MAGIC "hoprace-scores"
#define VERSION "1"

static bool read_table(HighScores *table, Lines *lines, Error *error) {
    if (!lines_next(lines) || lines->word_count != 2 || !text_same_word(lines->words[0], MAGIC) ||
        !text_same_word(lines->words[1], VERSION))
        return lines_fail(lines, error, "expected \"" MAGIC " " VERSION "\"");
    int64_t score = UINT32_MAX;
    for (int row = 0; row < HIGH_SCORE_COUNT; row++) {
        if (!lines_next(lines) || lines->word_count != 1 || !text_to_int(lines->words[0], 0, score, &score))
            return lines_fail(lines, error, "expected %d scores, best first, one a line", HIGH_SCORE_COUNT);
        table->scores[row] = (uint32_t)score;
    }
    return true;
}

bool high_scores_load(HighScores *table, const char *path, Error *error) {
    *table = (HighScores){{100, 80, 50, 30, 10}};
    if (!file_exists(path)) return true;
    Buffer text = {0};
    Lines lines = {0};
    HighScores read;
    bool ok = file_read(path, &text, error) && lines_open(&lines, buffer_bytes(&text), path, error) &&
              read_table(&read, &lines, error);
    if (ok) *table = read;
    lines_close(&lines);
    buffer_free(&text);
    return ok;
}

bool high_scores_save(const HighScores *table, const char *path, Error *error) {
    Buffer text = {0};
    buffer_printf(&text, MAGIC " " VERSION "\n");
    for (int row = 0; row < HIGH_SCORE_COUNT; row++)
        buffer_printf(&text, "%" PRIu32 "\n", table->scores[row]);
    bool ok = file_write(path, buffer_bytes(&text), 0644, error);
    buffer_free(&text);
    return ok;
}

int high_scores_add(HighScores *table, uint32_t score) {
    int row = HIGH_SCORE_COUNT;
    for (; row > 0 && score > table->scores[row - 1]; row--)
        if (row < HIGH_SCORE_COUNT) table->scores[row] = table->scores[row - 1];
    if (row == HIGH_SCORE_COUNT) return NOT_A_HIGH_SCORE;
    table->scores[row] = score;
    return row;
}
