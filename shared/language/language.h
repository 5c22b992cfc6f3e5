/* What players read, in their language. The gettext catalogues beside this file are compiled into the
 * program, so no locale or file is needed. Text that a catalogue lacks stays English.
 *
 *     ui_button(ui, box, NULL, _("Play again"));
 *     buffer_printf(out, P_("%d coin", "%d coins", coins), coins);
 *     static const char *const names[] = {N_("Easy"), N_("Hard")};  ...  _(names[skill])
 */
#pragma once

#define FORMAT_FROM(at) __attribute__((format_arg(at)))

typedef enum { LANGUAGE_ENGLISH, LANGUAGE_GERMAN, LANGUAGE_SPANISH, LANGUAGE_COUNT } Language;

/* As its speakers write it: "Deutsch". */
const char *language_name(Language language);
/* ISO 639-1: "de". */
const char *language_code(Language language);
/* The language of "de", "de-AT" or "de_DE.UTF-8", or -1. */
int language_find(const char *locale);

/* What these return lasts as long as `text` does. A server, whose players differ, calls them directly. */
const char *translate(Language language, const char *text) FORMAT_FROM(2);
const char *translate_count(Language language, const char *one, const char *many, long long count)
    FORMAT_FROM(2) FORMAT_FROM(3);

/* The English of each message in a catalogue, by `index` from 0; NULL past the last. */
const char *language_original(Language language, unsigned index);

/* The language of the macros below, for the whole program. English until chosen. */
void language_choose(Language language);
Language language_chosen(void);

#define _(text) translate(language_chosen(), text)
#define P_(one, many, count) translate_count(language_chosen(), one, many, count)
/* Only marks text for the catalogues: in a table, or where it is translated later. */
#define N_(text) text
