/* Party rules in one World, with mail that the test writes. The World has seat 0. */
#include "shared/world/mail.h"
#include "tests/unit/world/sandbox.h"

#define ITEM ((Input){.accel = ACCEL_MAX, .item = true})
#define EMPTY_ROW "............................................................\n"
#define FLOOR_ROW "############################################################\n"
#define TRACK_ROW "..........C................................................F\n"

enum { PAGES = 400, RIVAL = 1 };

static Sandbox track(void) {
    return sandbox_course(RULES_PARTY, "0 1", TRACK_ROW FLOOR_ROW);
}

/* Every rival stays at `progress` units. */
static Mail quiet_mail(int seats, int progress) {
    Mail mail = {.seat_count = seats, .page_count = PAGES};
    for (uint32_t page = 1; page <= PAGES; page++)
        for (int seat = RIVAL; seat < seats; seat++)
            mail_open_page(&mail, page)[seat].progress = (uint16_t)(progress * UNIT / LETTER_GRAIN);
    return mail;
}

/* The tick of the first of `events`, or 0 if none comes in 1,000 ticks. */
static uint32_t await(Sandbox *box, const Mail *mail, Input input, unsigned events) {
    for (int i = 0; i < 1000; i++)
        if (mail_step_world(mail, &box->world, box->level, input).events & events) return box->world.tick;
    return 0;
}

static void hand(Sandbox *box, Item item) {
    box->world.party.held = item;
    box->world.party.held_until = box->world.tick + HOLD_TICKS;
}

static void throw_bolt(Mail *mail, uint32_t page) {
    mail_open_page(mail, page)[0].progress = 100;
    mail_open_page(mail, page)[RIVAL].item = ITEM_BOLT;
}

TEST(gates_give_one_item_which_uses_itself_in_the_end) {
    Sandbox box = track();
    assert_int_equal(party_gate_count(box.level), 3);
    uint32_t got = sandbox_await(&box, RIGHT, EVENT_ITEM_GOT);
    assert_in_range(box.world.furthest, GATE_SPACING, GATE_SPACING + UNIT / 8);
    assert_int_equal(sandbox_await(&box, RIGHT, EVENT_ITEM_USED), got + HOLD_TICKS);
    got = sandbox_await(&box, RIGHT, EVENT_ITEM_GOT);
    assert_int_equal(sandbox_await(&box, ITEM, EVENT_ITEM_USED), got + 1);
    sandbox_free(&box);
}

/* The set of items that the first gate gives over many salts, with rivals at `progress`. */
static unsigned items_against(int progress) {
    unsigned items = 0;
    Mail mail = quiet_mail(2, progress);
    Sandbox box = track();
    for (mail.salt = 0; mail.salt < 40; mail.salt++) {
        box.world = mail_start_world(&mail, box.level, RULES_PARTY, 0);
        await(&box, &mail, RIGHT, EVENT_ITEM_GOT);
        items |= 1U << box.world.party.held;
    }
    sandbox_free(&box);
    mail_free(&mail);
    return items;
}

TEST(the_further_behind_the_better_the_item) {
    assert_int_equal(items_against(5), 1 << ITEM_GOO | 1 << ITEM_BUBBLE);
    assert_int_equal(items_against(12), 1 << ITEM_GOO | 1 << ITEM_BOLT | 1 << ITEM_TURBO);
    assert_int_equal(items_against(15), 1 << ITEM_BOLT | 1 << ITEM_TURBO);
    assert_int_equal(items_against(30), 1 << ITEM_ROCKET);
}

TEST(a_bolt_warns_then_freezes_then_leaves_immunity) {
    Sandbox box = track();
    Mail mail = quiet_mail(2, 0);
    throw_bolt(&mail, 1);
    throw_bolt(&mail, 15);
    assert_int_equal(await(&box, &mail, RIGHT, EVENT_WARNED), PAGE_TICKS + READ_TICKS);
    assert_int_equal(await(&box, &mail, RIGHT, EVENT_FROZEN), PAGE_TICKS + READ_TICKS + WARNING_TICKS);
    assert_int_equal(box.world.party.hit_sender, RIVAL);
    Fixed x = box.world.at.x;
    for (int i = 0; i < FREEZE_TICKS; i++) mail_step_world(&mail, &box.world, box.level, RIGHT);
    assert_int_equal(box.world.at.x, x);
    assert_int_equal(await(&box, &mail, RIGHT, EVENT_BLOCKED | EVENT_FROZEN),
                     15 * PAGE_TICKS + READ_TICKS + WARNING_TICKS);
    assert_true(box.world.at.x > x && !party_has_hold(&box.world));
    mail_free(&mail);
    sandbox_free(&box);
}

TEST(a_bubble_raised_after_the_warning_blocks_the_bolt) {
    Sandbox box = track();
    Mail mail = quiet_mail(2, 0);
    throw_bolt(&mail, 1);
    await(&box, &mail, RIGHT, EVENT_WARNED);
    hand(&box, ITEM_BUBBLE);
    assert_true(await(&box, &mail, ITEM, EVENT_BLOCKED | EVENT_FROZEN));
    assert_int_equal(party_aura(&box.world), AURA_BUBBLE);
    mail_free(&mail);
    sandbox_free(&box);
}

TEST(goo_catches_one_who_walks_in_and_not_one_who_jumps) {
    for (int jumps = 0; jumps < 2; jumps++) {
        Sandbox box = track();
        Mail mail = quiet_mail(2, 9);
        mail_open_page(&mail, 1)[RIVAL] = (Letter){.progress = 72, .x = 72, .y = 8, .item = ITEM_GOO};
        while (box.world.at.x < 29 * UNIT / 4) mail_step_world(&mail, &box.world, box.level, RIGHT);
        for (int i = 0; i < 12; i++)
            mail_step_world(&mail, &box.world, box.level, (Input){.accel = ACCEL_MAX, .jump = jumps});
        assert_int_equal(await(&box, &mail, RIGHT, EVENT_FROZEN) == 0, jumps);
        mail_free(&mail);
        sandbox_free(&box);
    }
}

TEST(a_turbo_gains_half_its_length) {
    Sandbox plain = track(), quick = track();
    hand(&quick, ITEM_TURBO);
    sandbox_play(&quick, ITEM, TURBO_TICKS);
    sandbox_play(&plain, RIGHT, TURBO_TICKS * 3 / 2);
    assert_int_equal(quick.world.at.x, plain.world.at.x);
    sandbox_free(&plain);
    sandbox_free(&quick);
}

TEST(a_rocket_sets_a_runner_on_open_floor_and_counts_the_checkpoint_passed) {
    Sandbox box =
        sandbox_course(RULES_PARTY, "0 3",
                       EMPTY_ROW ".....C......^..............................................F\n" FLOOR_ROW
                                 "###########.....############################################\n" FLOOR_ROW);
    hand(&box, ITEM_ROCKET);
    sandbox_play(&box, ITEM, ROCKET_TICKS);
    assert_true(box.world.at.x / UNIT == 10 && box.world.at.y == 3 * UNIT);
    assert_int_equal(box.world.run.checkpoint, 3 * 60 + 5);
    sandbox_free(&box);
}

TEST(a_rocket_sets_a_climber_on_a_platform_and_is_a_turbo_where_there_is_none) {
    Sandbox box =
        sandbox_tower(RULES_PARTY, "platform 2 8 static\nplatform 8 13 static\nplatform 5 40 static");
    hand(&box, ITEM_ROCKET);
    sandbox_play(&box, (Input){.item = true}, ROCKET_TICKS);
    assert_true(box.world.at.x == 8 * UNIT && box.world.at.y > 13 * UNIT && box.world.velocity.y > 0);
    hand(&box, ITEM_ROCKET);
    sandbox_play(&box, (Input){.item = true}, 1);
    assert_int_equal(party_aura(&box.world), AURA_TURBO);
    sandbox_free(&box);
}

TEST(a_world_that_is_sent_whole_goes_on_alike) {
    Sandbox box = track();
    Mail mail = quiet_mail(3, 30);
    for (uint32_t page = 1; page <= PAGES; page += 20) throw_bolt(&mail, page);
    World copy = box.world;
    while (!world_is_over(&box.world)) {
        Buffer sent = {0};
        Wire writer = wire_writer(&sent);
        world_serialize(&writer, &copy, box.level);
        Wire reader = wire_reader(buffer_bytes(&sent));
        copy = (World){0};
        world_serialize(&reader, &copy, box.level);
        assert_true(wire_ok(&writer) && wire_ok(&reader));
        buffer_free(&sent);
        mail_step_world(&mail, &copy, box.level, RIGHT);
        mail_step_world(&mail, &box.world, box.level, RIGHT);
        assert_int_equal(world_hash(&copy), world_hash(&box.world));
    }
    mail_free(&mail);
    sandbox_free(&box);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gates_give_one_item_which_uses_itself_in_the_end),
        cmocka_unit_test(the_further_behind_the_better_the_item),
        cmocka_unit_test(a_bolt_warns_then_freezes_then_leaves_immunity),
        cmocka_unit_test(a_bubble_raised_after_the_warning_blocks_the_bolt),
        cmocka_unit_test(goo_catches_one_who_walks_in_and_not_one_who_jumps),
        cmocka_unit_test(a_turbo_gains_half_its_length),
        cmocka_unit_test(a_rocket_sets_a_runner_on_open_floor_and_counts_the_checkpoint_passed),
        cmocka_unit_test(a_rocket_sets_a_climber_on_a_platform_and_is_a_turbo_where_there_is_none),
        cmocka_unit_test(a_world_that_is_sent_whole_goes_on_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
