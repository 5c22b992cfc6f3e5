#include "client/session/prediction.h"

#include <string.h>

void prediction_free(Prediction *prediction) {
    trail_free(&prediction->trail);
    tape_free(&prediction->tape);
    buffer_free(&prediction->hashes);
}

bool prediction_awaits_world(const Prediction *prediction) {
    const World *world = &prediction->actor.world;
    return prediction->acknowledged > world->tick ||
           (prediction->settled && (prediction->acknowledged != world->tick || !world_is_over(world)));
}

static void record(Prediction *prediction, Input input) {
    uint16_t hash = world_hash(&prediction->actor.world) & INPUT_HASH_MASK;
    tape_append(&prediction->tape, input, 1);
    buffer_append(&prediction->hashes, &hash, sizeof hash);
}

void prediction_step(Prediction *prediction, const Stage *stage, Input input) {
    input.item &= stage->rules == RULES_PARTY;
    input = input_unpack(input_pack(input)); /* Exactly what the server will get. */
    actor_step(&prediction->actor, stage->level, input, &prediction->trail);
    record(prediction, input);
}

void prediction_note(Prediction *prediction, const Sighting *sighting, const Stage *stage) {
    prediction->acknowledged = max_u32(prediction->acknowledged, sighting->tick);
    prediction->gone |= sighting->pose == POSE_GONE;
    prediction->settled |=
        sighting->pose == POSE_FINISHED || (sighting->pose == POSE_DEAD && stage->rules == RULES_CLASSIC);
}

bool prediction_correct(Prediction *prediction, const Correction *correction, const Stage *stage) {
    if (correction->epoch <= prediction->epoch) return false;
    World world = world_start(stage->level, stage->rules);
    Wire wire = wire_reader(correction->world);
    world_serialize(&wire, &world, stage->level);
    if (!wire_ok(&wire) || world.tick > stage->time_limit || world.rules != stage->rules) return false;

    const Mail *mail = prediction->actor.mail;
    prediction->actor = mail ? actor_with_mail(world, mail) : actor_of(world);
    prediction->epoch = correction->epoch;
    prediction->corrections = correction->corrections;
    prediction->acknowledged = max_u32(prediction->acknowledged, world.tick);
    /* What the tape holds up to that tick no longer matters, only that it is as long. */
    tape_truncate(&prediction->tape, world.tick);
    buffer_truncate(&prediction->hashes, world.tick * sizeof(uint16_t));
    while (tape_ticks(&prediction->tape) < world.tick) record(prediction, (Input){0});
    trail_free(&prediction->trail);
    trail_note(&prediction->trail, world.tick, world.furthest);
    if (world_is_over(&world)) trail_end(&prediction->trail, outcome_of(&world).finish_tick);
    return true;
}

bool prediction_batch(const Prediction *prediction, InputBatch *batch) {
    /* Even an empty batch tells the server our epoch, which is how a lost correction gets sent again. */
    if (prediction->settled && !prediction_awaits_world(prediction)) return false;
    InputSpan *inputs = &batch->inputs;
    batch->epoch = (uint8_t)prediction->epoch;
    input_span_fill(inputs, &prediction->tape.packed, prediction->acknowledged + 1,
                    tape_ticks(&prediction->tape));
    size_t last = inputs->first_tick + inputs->count - 1;
    if (inputs->count > 0)
        memcpy(&batch->hash, prediction->hashes.data + (last - 1) * sizeof batch->hash, sizeof batch->hash);
    return true;
}
