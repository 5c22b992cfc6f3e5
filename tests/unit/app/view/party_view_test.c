/* What a party race tells its viewer, checked against whole races between bots. */
#include "tests/unit/check.h"

#include "client/session/playback.h"
#include "client/view/item_feed.h"
#include "client/view/party_hud.h"
#include "shared/level/generate/generate.h"
#include "tests/unit/app/view/rig.h"
#include "tests/unit/pilot/party_trial.h"

enum { RACERS = 4 };

static Replay party_race(Mode mode, uint64_t seed) {
    static const Skill skills[RACERS] = {SKILL_NORMAL, SKILL_EASY, SKILL_NORMAL, SKILL_HARD};
    Replay replay =
        party_trial(level_generate(mode, LENGTH_NORMAL, seed), RULES_PARTY, skills, RACERS, seed).replay;
    for (int i = 0; i < RACERS; i++) replay.racers[i].entrant.name[0] = (char)('C' + i);
    return replay;
}

static Scene scene_at(Playback *playback, uint32_t tick, int focus) {
    Scene scene;
    playback_scene(playback, tick, focus, &scene);
    scene_rank(&scene);
    return scene;
}

static bool feed_tells(const ItemFeed *feed, Item item, int sender, int target) {
    for (const ItemNews *news = feed->news; news < feed->news + feed->count; news++)
        if (news->item == item && news->sender == sender && news->target == target) return true;
    return false;
}

TEST(a_bolt_is_announced_with_its_sender_a_second_before_it_hits) {
    int bolts = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Replay replay = party_race(seed % MODE_COUNT, seed);
        Playback *playback = playback_create(&replay);
        ItemFeed feed = {0};
        uint32_t warned_tick = 0;
        for (uint32_t tick = 1; tick <= tape_ticks(&replay.racers[3].inputs); tick++) {
            Scene scene = scene_at(playback, tick, 3);
            const PartyState *party = &scene.world->party;
            AttackNotice notice = attack_notice_of(&scene);
            item_feed_update(&feed, &scene);
            if (scene.events & EVENT_WARNED && scene.world->status == STATUS_RUNNING) {
                assert_true(feed_tells(&feed, ITEM_BOLT, party->bolt_sender, 3));
                if (!party_has_hold(scene.world)) assert_contains(notice.text, "Bolt coming from");
            }
            if (scene.events & EVENT_WARNED) warned_tick = tick;
            if (!(scene.events & EVENT_FROZEN)) continue;
            assert_contains(notice.text, replay.racers[party->hit_sender].entrant.name);
            assert_contains(notice.text, party->hit_by == ITEM_GOO ? "Stuck in goo" : "Zapped");
            if (party->hit_by == ITEM_BOLT) assert_true(++bolts && tick >= warned_tick + TICKS_PER_SECOND);
        }
        playback_destroy(playback);
        replay_free(&replay);
    }
    assert_true(bolts > 0);
}

TEST(the_feed_knows_whose_goo_caught_a_rival) {
    int caught = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Replay replay = party_race(seed % MODE_COUNT, seed);
        Playback *onlooker = playback_create(&replay), *victim = playback_create(&replay);
        ItemFeed feed = {0};
        for (uint32_t tick = 1; tick <= replay_ticks(&replay); tick++) {
            Scene seen = scene_at(onlooker, tick, 3), felt = scene_at(victim, tick, 1);
            item_feed_update(&feed, &seen);
            if (!(felt.events & EVENT_FROZEN) || felt.world->party.hit_by != ITEM_GOO) continue;
            assert_true(feed_tells(&feed, ITEM_GOO, felt.world->party.hit_sender, 1));
            caught++;
        }
        playback_destroy(onlooker);
        playback_destroy(victim);
        replay_free(&replay);
    }
    assert_true(caught >= 2);
}

static Digest picture_of(Easel *easel, const Scene *scene) {
    RaceView *view = race_view_create();
    canvas_begin(easel->canvas);
    race_view_draw(view, easel->canvas, scene, (RaceViewOptions){0}, 0);
    race_view_destroy(view);
    return easel_digest(easel);
}

TEST(every_item_and_every_aura_looks_different) {
    Easel easel = easel_open(200, 150);
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Replay replay = party_race(mode, 1);
        Playback *playback = playback_create(&replay);
        Scene scene = scene_at(playback, TICKS_PER_SECOND / 2, 0);
        World world = *scene.world;
        world.party.bubble_until = BUBBLE_TICKS; /* It fades at its end. */
        scene.world = &world;
        Digest pictures[ITEM_COUNT + AURA_COUNT - 1];
        for (int i = 0; i < ITEM_COUNT + AURA_COUNT - 1; i++) {
            world.party.held = i < ITEM_COUNT ? (Item)i : ITEM_NONE;
            scene.racers[0].aura = i < ITEM_COUNT ? AURA_NONE : (Aura)(i - ITEM_COUNT + 1);
            pictures[i] = picture_of(&easel, &scene);
            for (int other = 0; other < i; other++)
                if (digest_equal(pictures[i], pictures[other]))
                    fail_msg("%s: picture %d is picture %d", MODE_NAMES[mode], i, other);
        }
        playback_destroy(playback);
        replay_free(&replay);
    }
    easel_close(&easel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bolt_is_announced_with_its_sender_a_second_before_it_hits),
        cmocka_unit_test(the_feed_knows_whose_goo_caught_a_rival),
        cmocka_unit_test(every_item_and_every_aura_looks_different),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
