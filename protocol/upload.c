#include "protocol/upload.h"

#include "shared/base/compress.h"
#include "shared/base/text.h"
#include "shared/formats/level_text.h"
#include "shared/language/language.h"
#include "shared/world/effort.h"

typedef struct {
    char name[NAME_SIZE];
    Bytes level; /* As a file holds it. */
    Tape proof;
} Parcel;

static void parcel_fields(Wire *wire, void *record) {
    Parcel *parcel = record;
    WIRE_TEXT(wire, "name", parcel->name);
    parcel->level = wire_blob(wire, "level", parcel->level, UPLOAD_UNPACKED_MAX);
    tape_serialize(wire, &parcel->proof, UPLOAD_PROOF_TICKS_MAX);
}

static bool check_limits(const Level *level, const Tape *proof, Error *error) {
    if (level->mode == MODE_RUN && level->course.columns * level->course.rows > UPLOAD_CELLS_MAX)
        return fail(error, N_("The course has %d cells; a server takes at most %d."),
                    level->course.columns * level->course.rows, UPLOAD_CELLS_MAX);
    if (effort_worst_looks(level) > UPLOAD_CROWD_MAX)
        return fail(error, N_("The tower has more than %d objects at one height."), UPLOAD_CROWD_MAX);
    return tape_ticks(proof) <= UPLOAD_PROOF_TICKS_MAX ||
           fail(error, N_("The finishing run must take at most %d minutes."),
                UPLOAD_PROOF_TICKS_MAX / TICKS_PER_SECOND / 60);
}

bool upload_check_size(size_t packed_size, Error *error) {
    return packed_size <= UPLOAD_SIZE_MAX ||
           fail(error, N_("The level and its run are past the limit of %d KiB, packed."),
                UPLOAD_SIZE_MAX >> 10);
}

Document *upload_pack(const Level *level, const char *name, const Tape *proof, Error *error) {
    if (!check_limits(level, proof, error)) return NULL;
    Buffer text = {0};
    level_write(level, &text);
    Parcel parcel = {.level = buffer_bytes(&text), .proof = *proof};
    unicode_clean(parcel.name, NAME_CHARACTERS, name);
    Document *document = document_from_fields(PROTOCOL_2, parcel_fields, &parcel);
    buffer_free(&text);
    if (upload_check_size(document ? document_size(document) : SIZE_MAX, error)) return document;
    document_release(document);
    return NULL;
}

/* 0 if the proof does not finish. */
static uint32_t finish_tick(const Level *level, const Tape *proof) {
    World world = world_start(level, RULES_RACE);
    while (world.tick < tape_ticks(proof) && !world_is_over(&world))
        world_step(&world, level, tape_at(proof, world.tick + 1));
    return outcome_of(&world).finish_tick;
}

static Stage *prove(const Parcel *parcel, Error *error) {
    Level *level = level_parse(parcel->level, "level", error);
    if (!level) {
        error_set(error, N_("The server cannot read the level (%s)."), error->text);
        return NULL;
    }
    bool within_limits = check_limits(level, &parcel->proof, error);
    uint32_t ticks = within_limits && level->has_finish ? finish_tick(level, &parcel->proof) : 0;
    if (!ticks) {
        if (within_limits) error_set(error, "%s", N_("The run that came with the level does not finish it."));
        level_destroy(level);
        return NULL;
    }
    LevelOrigin origin = {.source = SOURCE_FILE, .mode = level->mode};
    unicode_clean(origin.name, NAME_CHARACTERS, parcel->name);
    if (!*origin.name) TEXT_COPY(origin.name, "Untitled");
    Stage *stage = stage_create(level, &origin, RULES_RACE, standings_time_limit(ticks));
    stage->uploaded = true;
    stage_charts(stage);
    return stage;
}

Stage *upload_unpack(Bytes packed, Error *error) {
    Buffer contents = {0};
    Parcel parcel = {0};
    bool unpacked = decompress_bytes(&contents, packed, UPLOAD_UNPACKED_MAX);
    Wire wire = wire_reader(buffer_bytes(&contents));
    wire.version = PROTOCOL_2;
    if (unpacked) parcel_fields(&wire, &parcel);
    Stage *stage = NULL;
    if (unpacked && wire_ok(&wire))
        stage = prove(&parcel, error);
    else
        error_set(error,
                  N_("The level arrived damaged, or past the limits of %d KiB unpacked and a "
                     "run of %d minutes."),
                  UPLOAD_UNPACKED_MAX >> 10, UPLOAD_PROOF_TICKS_MAX / TICKS_PER_SECOND / 60);
    tape_free(&parcel.proof);
    buffer_free(&contents);
    return stage;
}

void verdict_serialize(Wire *wire, void *record) {
    Verdict *verdict = record;
    verdict->edition = (uint16_t)wire_bits(wire, "edition", verdict->edition, 16);
    verdict->accepted = wire_flag(wire, "accepted", verdict->accepted);
    WIRE_TEXT(wire, "text", verdict->text);
}
