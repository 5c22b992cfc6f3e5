/* The scrolling list. It draws each row's plate, and the caller draws what is on it:
 *
 *     int chosen = ui_list(ui, &list, box, "Rooms", count);
 *     for (int i = list.first; i < list.end; i++) draw_room(list_row(&list, i), &rooms[i]);
 */
#pragma once

#include "client/ui/ui.h"

enum { NO_ROW = -1 };

/* Starts as {.row_height = N}, and lasts as long as its screen. */
typedef struct {
    float row_height;
    int selected;
    int first, end; /* The rows that show. */
    bool focused;
    Rect rows;
    float pulled; /* The part of a row by which a finger has yet to move it. */
} List;

/* Returns the row that was pressed, or NO_ROW. An empty list takes no focus. */
int ui_list(Ui *ui, List *list, Rect box, const char *label, int count);
/* What it takes to show `count` rows. */
float list_height(const Ui *ui, const List *list, int count);
/* The space on the plate of a row that shows. */
Rect list_row(const List *list, int index);
