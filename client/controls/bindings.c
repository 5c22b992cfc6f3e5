#include "client/controls/bindings.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/text.h"
#include "shared/language/language.h"

static const char *const CONTROL_NAMES[] = {"left", "right", "jump", "retry", "item", NULL};

/* Words of the settings file, beside SDL's names of keys and buttons. */
static const char EMPTY_SLOT[] = "none", BUTTON_PREFIX[] = "pad ", NUMBER_PREFIX[] = "scancode ";

static const char *const BUTTON_LABELS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = "A",
    [SDL_CONTROLLER_BUTTON_B] = "B",
    [SDL_CONTROLLER_BUTTON_X] = "X",
    [SDL_CONTROLLER_BUTTON_Y] = "Y",
    [SDL_CONTROLLER_BUTTON_BACK] = "Select",
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = N_("Left stick"),
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = N_("Right stick"),
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = "LB",
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = "RB",
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = N_("D-pad up"),
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = N_("D-pad down"),
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = N_("D-pad left"),
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = N_("D-pad right"),
};

Bindings bindings_default(void) {
    return (Bindings){
        .keys = {[CONTROL_LEFT] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_A},
                 [CONTROL_RIGHT] = {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D},
                 [CONTROL_JUMP] = {SDL_SCANCODE_SPACE, SDL_SCANCODE_UP, SDL_SCANCODE_W},
                 [CONTROL_RETRY] = {SDL_SCANCODE_R},
                 [CONTROL_ITEM] = {SDL_SCANCODE_DOWN, SDL_SCANCODE_S, SDL_SCANCODE_E}},
        .buttons = {[CONTROL_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                    [CONTROL_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                    [CONTROL_JUMP] = SDL_CONTROLLER_BUTTON_A,
                    [CONTROL_RETRY] = SDL_CONTROLLER_BUTTON_Y,
                    [CONTROL_ITEM] = SDL_CONTROLLER_BUTTON_X},
    };
}

static void replace_key(Bindings *bindings, SDL_Scancode key, SDL_Scancode replacement) {
    if (key == SDL_SCANCODE_UNKNOWN) return;
    for (int control = 0; control < CONTROL_COUNT; control++)
        for (int slot = 0; slot < KEY_SLOTS; slot++)
            if (bindings->keys[control][slot] == key) bindings->keys[control][slot] = replacement;
}

static void replace_button(Bindings *bindings, SDL_GameControllerButton button,
                           SDL_GameControllerButton replacement) {
    if (button == SDL_CONTROLLER_BUTTON_INVALID) return;
    for (int control = 0; control < CONTROL_COUNT; control++)
        if (bindings->buttons[control] == button) bindings->buttons[control] = replacement;
}

void bindings_set_key(Bindings *bindings, Control control, int slot, SDL_Scancode key) {
    replace_key(bindings, key, bindings->keys[control][slot]);
    bindings->keys[control][slot] = key;
}

void bindings_set_button(Bindings *bindings, Control control, SDL_GameControllerButton button) {
    replace_button(bindings, button, bindings->buttons[control]);
    bindings->buttons[control] = button;
}

BindingLabel key_label(SDL_Scancode key, SDL_Keycode meaning) {
    BindingLabel label = {""};
    if (key == SDL_SCANCODE_UNKNOWN) return label;
    const char *name = SDL_GetKeyName(meaning);
    static const char *const translated[] = {N_("Left"), N_("Right"), N_("Up"),
                                             N_("Down"), N_("Space"), NULL};
    if (!*name) name = SDL_GetScancodeName(key);
    TEXT_COPY(label.text, text_find_word(name, translated) >= 0 ? _(name) : name);
    /* SDL's name is too long for a key's cap. */
    if (text_starts_with(name, "Keypad "))
        snprintf(label.text, sizeof label.text, "Num%s", strchr(name, ' '));
    if (!*label.text) snprintf(label.text, sizeof label.text, _("Key %d"), (int)key);
    return label;
}

static BindingLabel button_label(SDL_GameControllerButton button) {
    BindingLabel label = {""};
    if (button == SDL_CONTROLLER_BUTTON_INVALID) return label;
    const char *name = BUTTON_LABELS[button];
    TEXT_COPY(label.text, name ? _(name) : SDL_GameControllerGetStringForButton(button));
    return label;
}

BindingLabel bindings_label(const Bindings *bindings, Control control, int slot) {
    if (slot == PAD_SLOT) return button_label(bindings->buttons[control]);
    SDL_Scancode key = bindings->keys[control][slot];
    return key_label(key, SDL_GetKeyFromScancode(key));
}

/* A name must lead back to its key, and hold nothing that means something in a list or an INI file. */
static void write_key(SDL_Scancode key, Buffer *out) {
    const char *name = SDL_GetScancodeName(key);
    if (key == SDL_SCANCODE_UNKNOWN)
        buffer_printf(out, "%s", EMPTY_SLOT);
    else if (SDL_GetScancodeFromName(name) == key && !strpbrk(name, ",;#"))
        buffer_printf(out, "%s", name);
    else
        buffer_printf(out, "%s%d", NUMBER_PREFIX, (int)key);
}

/* Whether it has what it would have if a file did not name it: its defaults, less what the others took. */
static bool goes_without_saying(const Bindings *bindings, Control control) {
    Bindings unsaid = bindings_default();
    for (Control other = 0; other < CONTROL_COUNT; other++) {
        if (other == control) continue;
        for (int slot = 0; slot < KEY_SLOTS; slot++)
            replace_key(&unsaid, bindings->keys[other][slot], SDL_SCANCODE_UNKNOWN);
        replace_button(&unsaid, bindings->buttons[other], SDL_CONTROLLER_BUTTON_INVALID);
    }
    return unsaid.buttons[control] == bindings->buttons[control] &&
           memcmp(unsaid.keys[control], bindings->keys[control], sizeof unsaid.keys[control]) == 0;
}

void bindings_write(const Bindings *bindings, Buffer *out) {
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        /* Release 1 may share the profile, and knows no items. */
        if (control == CONTROL_ITEM && goes_without_saying(bindings, control)) continue;
        const SDL_Scancode *keys = bindings->keys[control];
        int count = KEY_SLOTS;
        while (count > 1 && keys[count - 1] == SDL_SCANCODE_UNKNOWN) count--;

        buffer_printf(out, "%s =", CONTROL_NAMES[control]);
        for (int slot = 0; slot < count; slot++) {
            buffer_printf(out, "%s", slot > 0 ? ", " : " ");
            write_key(keys[slot], out);
        }
        const char *button = SDL_GameControllerGetStringForButton(bindings->buttons[control]);
        if (button) buffer_printf(out, ", %s%s", BUTTON_PREFIX, button);
        buffer_printf(out, "\n");
    }
}

/* What follows `prefix` in `item`, or NULL. */
static char *after_prefix(char *item, const char *prefix) {
    size_t size = strlen(prefix);
    return SDL_strncasecmp(item, prefix, size) == 0 ? text_trim(item + size) : NULL;
}

static bool read_key(char *item, SDL_Scancode *key) {
    const char *digits = after_prefix(item, NUMBER_PREFIX);
    int64_t number;
    if (digits && text_to_int(digits, 1, SDL_NUM_SCANCODES - 1, &number))
        *key = (SDL_Scancode)number;
    else
        *key = SDL_GetScancodeFromName(item);
    return *key != SDL_SCANCODE_UNKNOWN || text_same_word(item, EMPTY_SLOT);
}

/* One control's slots, as they are read. */
typedef struct {
    SDL_Scancode keys[KEY_SLOTS];
    int key_count;
    SDL_GameControllerButton button;
} Row;

static bool read_item(Row *row, char *item, Error *error) {
    if (!*item) return true;
    const char *button = after_prefix(item, BUTTON_PREFIX);
    if (button) {
        if (row->button != SDL_CONTROLLER_BUTTON_INVALID) return fail(error, "more than one pad button");
        row->button = SDL_GameControllerGetButtonFromString(button);
        return row->button != SDL_CONTROLLER_BUTTON_INVALID || fail(error, "unknown pad button '%s'", button);
    }
    if (row->key_count == KEY_SLOTS) return fail(error, "more than %d keys", KEY_SLOTS);
    return read_key(item, &row->keys[row->key_count++]) || fail(error, "unknown key '%s'", item);
}

static bool read_row(Row *row, const char *value, Error *error) {
    char list[200];
    if (strlen(value) >= sizeof list) return fail(error, "the list is too long");
    TEXT_COPY(list, value);
    for (char *item = list, *next; item; item = next) {
        next = strchr(item, ',');
        if (next) *next++ = '\0';
        if (!read_item(row, text_trim(item), error)) return false;
    }
    return true;
}

bool bindings_read(Bindings *bindings, const char *name, const char *value, Error *error) {
    int control = text_find_word(name, CONTROL_NAMES);
    if (control < 0)
        return fail(error, "unknown control '%s'; there are left, right, jump, retry and item", name);
    Row row = {.button = SDL_CONTROLLER_BUTTON_INVALID};
    if (!read_row(&row, value, error)) return fail(error, "%s: %s", name, error->text);

    for (int slot = 0; slot < KEY_SLOTS; slot++) {
        replace_key(bindings, row.keys[slot], SDL_SCANCODE_UNKNOWN);
        bindings->keys[control][slot] = row.keys[slot];
    }
    replace_button(bindings, row.button, SDL_CONTROLLER_BUTTON_INVALID);
    bindings->buttons[control] = row.button;
    return true;
}
