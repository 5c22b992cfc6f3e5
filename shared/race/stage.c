#include "shared/race/stage.h"

#include <inttypes.h>

#include "shared/base/compress.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/formats/level_text.h"
#include "shared/race/standings.h"

/* A Stage as it is stored: the level still packed. */
typedef struct {
    Stage stage;
    Bytes packed_level;
    LevelLabels labels;
} StoredStage;

Stage *stage_create(Level *level, const LevelOrigin *origin, Rules rules, uint32_t time_limit) {
    Buffer text = {0}, packed = {0};
    level_write_content(level, &text);
    compress_bytes(&packed, buffer_bytes(&text));
    Stage *stage = NEW(Stage);
    *stage = (Stage){.level = level,
                     .origin = *origin,
                     .rules = rules,
                     .rules_version = rules_version_of(level),
                     .time_limit = time_limit,
                     .hash = digest_of(buffer_bytes(&text)),
                     .references = 1};
    /* Compressing reserves room for the worst case, which a copy gives back. */
    buffer_append(&stage->packed_level, packed.data, packed.size);
    buffer_free(&text);
    buffer_free(&packed);
    return stage;
}

Stage *stage_with_rules(Stage *stage, Rules rules) {
    Stage *variant = memory_copy(stage, sizeof *stage);
    variant->rules = rules;
    variant->lender = stage_retain(stage);
    variant->references = 1;
    return variant;
}

Stage *stage_retain(Stage *stage) {
    stage->references++;
    return stage;
}

void stage_release(Stage *stage) {
    if (!stage || --stage->references > 0) return;
    if (stage->lender) {
        stage_release(stage->lender);
    } else {
        charts_destroy(stage->charts);
        level_destroy(stage->level);
        buffer_free(&stage->packed_level);
    }
    free(stage);
}

const Charts *stage_charts(Stage *stage) {
    if (stage->lender) return stage_charts(stage->lender);
    if (!stage->charts) stage->charts = charts_create(stage->level);
    return stage->charts;
}

/* What is read may be written to a level file, so it is held to what one can have. */
static void label_serialize(Wire *wire, const char *field, char label[static NAME_SIZE]) {
    char sent[NAME_SIZE];
    TEXT_COPY(sent, label);
    WIRE_TEXT(wire, field, sent);
    if (wire_reading(wire)) unicode_clean(label, NAME_CHARACTERS, sent);
}

static void stage_fields(Wire *wire, void *record) {
    StoredStage *stored = record;
    Stage *stage = &stored->stage;
    stage->rules_version = wire_bits(wire, "rules version", stage->rules_version, 16);
    if (stage->rules_version > RULES_VERSION && wire_reading(wire)) return;
    wire_check(wire, "rules version", stage->rules_version > 0);
    stage->rules = wire_up_to(wire, "rules", stage->rules, 8, RULES_COUNT - 1);
    stage->time_limit = wire_varint(wire, "time limit", stage->time_limit, TIME_LIMIT_MAX);
    stage->origin.generator = wire_bits(wire, "generator version", origin_generator(&stage->origin), 16);
    origin_serialize(wire, &stage->origin);
    stored->packed_level = wire_blob(wire, "level", stored->packed_level, FILE_SIZE_MAX);
    /* Labels follow only if there are any. A theme from a later release is shown as the first. */
    LevelLabels *labels = &stored->labels;
    bool named = *labels->title || *labels->author;
    if (wire_reading(wire) ? !wire_has_more(wire) : labels->theme == THEME_MEADOW && !named) return;
    uint32_t theme = wire_bits(wire, "theme", labels->theme, 8);
    labels->theme = theme < THEME_COUNT ? theme : THEME_MEADOW;
    if (wire_reading(wire) ? !wire_has_more(wire) : !named) return;
    label_serialize(wire, "title", labels->title);
    label_serialize(wire, "author", labels->author);
}

void stage_write(Wire *wire, const Stage *stage) {
    StoredStage stored = {*stage, buffer_bytes(&stage->packed_level), stage->level->labels};
    wire_record(wire, "stage", stage_fields, &stored);
}

static bool unpack_level(StoredStage *stored, Error *error) {
    Buffer text = {0};
    Stage *stage = &stored->stage;
    if (decompress_bytes(&text, stored->packed_level, FILE_SIZE_MAX))
        stage->level = level_parse(buffer_bytes(&text), "its level", error);
    else
        error_set(error, "its level is damaged");
    stage->hash = digest_of(buffer_bytes(&text));
    buffer_free(&text);
    if (!stage->level) return false;
    stage->level->labels = stored->labels;
    if (stage->rules_version == rules_version_of(stage->level)) return true;
    level_destroy(stage->level);
    return fail(error, "its level is not one for rules version %" PRIu32, stage->rules_version);
}

Stage *stage_read(Wire *wire, Error *error) {
    StoredStage stored = {0};
    wire_record(wire, "stage", stage_fields, &stored);
    if (!wire_ok(wire)) {
        error_set(error, "its %s is %s", wire->field, wire->cause);
        return NULL;
    }
    if (stored.stage.rules_version > RULES_VERSION) {
        error_set(error, "it needs rules version %" PRIu32 " and this build has version %d; update Hoprace",
                  stored.stage.rules_version, RULES_VERSION);
        return NULL;
    }
    if (!unpack_level(&stored, error)) return NULL;
    Stage *stage = memory_copy(&stored.stage, sizeof *stage);
    stage->origin.mode = stage->level->mode;
    stage->references = 1;
    buffer_append(&stage->packed_level, stored.packed_level.data, stored.packed_level.size);
    return stage;
}
