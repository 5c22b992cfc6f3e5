#include "protocol/seal/envelope.h"
#include "tests/unit/check.h"

static Opening open_packet(EnvelopeStream *stream, const Buffer *packet) {
    Buffer message = {0};
    Opening opening = envelope_open(stream, buffer_bytes(packet), &message);
    if (opening == ENVELOPE_OPENED) assert_string_equal(buffer_text(&message), "hop");
    buffer_free(&message);
    return opening;
}

static Buffer seal(EnvelopeStream *stream, bool reliable) {
    Buffer packet = {0};
    envelope_seal(stream, bytes_of_text("hop"), reliable, &packet);
    return packet;
}

/* Sends `count`, of which only the last arrives. */
static Opening skip_ahead(EnvelopeStream *sender, EnvelopeStream *receiver, uint64_t count, bool reliable) {
    sender->next[reliable] += count - 1;
    Buffer packet = seal(sender, reliable);
    Opening opening = open_packet(receiver, &packet);
    buffer_free(&packet);
    return opening;
}

TEST(no_bit_can_be_changed) {
    EnvelopeStream sender = {.key = {{7}}}, receiver = sender;
    Buffer packet = seal(&sender, false);
    for (size_t bit = 0; bit < 8 * packet.size; bit++) {
        packet.data[bit / 8] ^= 1 << bit % 8;
        assert_int_equal(open_packet(&receiver, &packet), ENVELOPE_REJECTED);
        packet.data[bit / 8] ^= 1 << bit % 8;
    }
    assert_int_equal(open_packet(&receiver, &packet), ENVELOPE_OPENED);
    buffer_free(&packet);
}

TEST(a_late_message_opens_once_and_only_within_the_window) {
    for (uint64_t overtaken_by = 1; overtaken_by < 2 * REPLAY_WINDOW; overtaken_by++) {
        EnvelopeStream sender = {.key = {{7}}}, receiver = sender;
        Buffer late = seal(&sender, false);
        assert_int_equal(skip_ahead(&sender, &receiver, overtaken_by, false), ENVELOPE_OPENED);
        assert_int_equal(open_packet(&receiver, &late),
                         overtaken_by < REPLAY_WINDOW ? ENVELOPE_OPENED : ENVELOPE_REJECTED);
        assert_int_equal(open_packet(&receiver, &late), ENVELOPE_REJECTED);
        buffer_free(&late);
    }
}

TEST(numbers_outgrow_their_header_and_no_old_message_comes_round_again) {
    EnvelopeStream sender = {.key = {{7}}}, receiver = sender;
    Buffer first = seal(&sender, false);
    for (int leap = 0; leap < 100; leap++) {
        assert_int_equal(skip_ahead(&sender, &receiver, 8000, false), ENVELOPE_OPENED);
        assert_int_equal(open_packet(&receiver, &first), ENVELOPE_REJECTED);
    }
    buffer_free(&first);
}

TEST(a_reliable_message_may_be_late_but_not_missing) {
    EnvelopeStream sender = {.key = {{7}}}, receiver = sender;
    Buffer late = seal(&sender, true);
    assert_int_equal(skip_ahead(&sender, &receiver, 5000, false), ENVELOPE_OPENED);
    assert_int_equal(open_packet(&receiver, &late), ENVELOPE_OPENED);
    assert_int_equal(open_packet(&receiver, &late), ENVELOPE_REJECTED);
    assert_int_equal(skip_ahead(&sender, &receiver, 2, true), ENVELOPE_AFTER_GAP);
    buffer_free(&late);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_bit_can_be_changed),
        cmocka_unit_test(a_late_message_opens_once_and_only_within_the_window),
        cmocka_unit_test(numbers_outgrow_their_header_and_no_old_message_comes_round_again),
        cmocka_unit_test(a_reliable_message_may_be_late_but_not_missing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
