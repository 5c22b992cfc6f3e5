/* A run level from a map: each tile is a cell, and objects mark the cells under them. */
#include <inttypes.h>

#include "shared/base/memory.h"
#include "shared/formats/tiled/conversion.h"

/* Bounds the time that overlapping objects can take. */
enum { MARKED_CELLS_MAX = 64 * COLUMNS_MAX * ROWS_MAX };

static const Cell CELLS[ROLE_COUNT] = {
    [ROLE_NONE] = CELL_EMPTY,
    [ROLE_DECORATION] = CELL_EMPTY,
    [ROLE_COIN] = CELL_COIN,
    [ROLE_CHECKPOINT] = CELL_CHECKPOINT,
    [ROLE_ONEWAY] = CELL_ONE_WAY,
    [ROLE_SOLID] = CELL_BLOCK,
    [ROLE_HAZARD] = CELL_SPIKE,
    [ROLE_FINISH] = CELL_FINISH,
    [ROLE_SPRING] = CELL_SPRING,
    [ROLE_BOOST_RIGHT] = CELL_STRIP_RIGHT,
    [ROLE_BOOST_LEFT] = CELL_STRIP_LEFT,
};

typedef struct {
    int64_t x, y;
    const TiledObject *object; /* NULL for a tile. */
} Start;

typedef struct {
    const Conversion *conversion;
    CellBox box;     /* In the map's cells. */
    uint16_t *marks; /* For each cell, a bit for each Role that claims it. */
    int64_t marked;
    Start start;
} CellSheet;

static CellBox clipped(CellBox box, CellBox to) {
    return (CellBox){box.left > to.left ? box.left : to.left, box.top > to.top ? box.top : to.top,
                     box.right < to.right ? box.right : to.right,
                     box.bottom < to.bottom ? box.bottom : to.bottom};
}

static bool choose_box(CellSheet *canvas) {
    const TiledMap *map = canvas->conversion->map;
    CellBox box = map->infinite ? map_contents(map) : (CellBox){0, 0, map->width, map->height};
    canvas->box = box;
    if (box.right - box.left <= COLUMNS_MAX && box.bottom - box.top <= ROWS_MAX) return true;
    return conversion_fail(canvas->conversion, NULL,
                           "the map spans %" PRId64 " x %" PRId64 " cells, past the limit of %d x %d",
                           box.right - box.left, box.bottom - box.top, COLUMNS_MAX, ROWS_MAX);
}

static uint16_t *marks_at(const CellSheet *canvas, int64_t x, int64_t y) {
    const CellBox *box = &canvas->box;
    return &canvas->marks[(y - box->top) * (box->right - box->left) + x - box->left];
}

/* Springs and boosts come after floors, and before checkpoints. */
static Role winner(unsigned marks) {
    for (Role piece = ROLE_SPRING; piece < ROLE_COUNT && marks >> ROLE_SPRING; piece++)
        if (marks & 1U << piece && !(marks & ((1U << ROLE_START) - (1U << ROLE_ONEWAY)))) return piece;
    Role role = ROLE_FINISH;
    while (role > ROLE_NONE && !(marks & 1U << role)) role--;
    return role;
}

static bool is_solid(const CellSheet *canvas, int64_t x, int64_t y) {
    return y >= canvas->box.top && winner(*marks_at(canvas, x, y)) == ROLE_SOLID;
}

/* The first start counts, but one that calls itself a start beats one that merely lies in such a layer. */
static void offer_start(CellSheet *canvas, Start start) {
    int *count = &canvas->conversion->report->counts[ROLE_START];
    bool is_vague = start.object && start.object->role_is_layers;
    bool was_vague = canvas->start.object && canvas->start.object->role_is_layers;
    if ((*count)++ == 0 || (was_vague && !is_vague)) canvas->start = start;
}

/* However large it is drawn, a start or a checkpoint is one cell at its foot, and a coin one at its middle.
 */
static bool mark_box(CellSheet *canvas, CellBox box, Role role, const TiledObject *object) {
    int64_t x = box.left + (box.right - box.left - 1) / 2;
    int64_t y = role == ROLE_COIN ? box.top + (box.bottom - box.top) / 2 : box.bottom - 1;
    if (role == ROLE_START) {
        offer_start(canvas, (Start){x, y, object});
        return true;
    }
    if (role == ROLE_COIN || role == ROLE_CHECKPOINT) box = (CellBox){x, y, x + 1, y + 1};
    canvas->marked += (box.right - box.left) * (box.bottom - box.top);
    for (y = box.top; y < box.bottom; y++) {
        uint16_t *row = marks_at(canvas, box.left, y);
        for (int64_t i = 0; i < box.right - box.left; i++) row[i] |= 1U << role;
    }
    return canvas->marked <= MARKED_CELLS_MAX ||
           conversion_fail(canvas->conversion, object, "%s cover more than the limit of %d cells in all",
                           object ? "objects" : "tiles", MARKED_CELLS_MAX);
}

static bool mark_chunk(CellSheet *canvas, const TiledChunk *chunk) {
    int64_t width = chunk->box.right - chunk->box.left, count = width * (chunk->box.bottom - chunk->box.top);
    for (int64_t i = 0; i < count; i++) {
        if (chunk->roles[i] == ROLE_NONE) continue;
        CellBox box = overhang_cells(chunk->overhangs ? chunk->overhangs[i] : (Overhang){0},
                                     chunk->box.left + i % width, chunk->box.top + i / width);
        box = clipped(box, canvas->box);
        if (!cell_box_empty(box) && !mark_box(canvas, box, chunk->roles[i], NULL)) return false;
    }
    return true;
}

/* A point, or a line that is no floor. */
static bool can_stand(const TiledObject *object) {
    return object->top == object->bottom && object->role != ROLE_SOLID && object->role != ROLE_ONEWAY;
}

/* What lies exactly on the top edge of a floor, or on the map's bottom edge, stands on it. */
static CellBox cells_marked_by(const CellSheet *canvas, const TiledObject *object) {
    const TiledMap *map = canvas->conversion->map;
    CellBox box = object_cells(map, object);
    CellBox above = clipped((CellBox){box.left, box.top - 1, box.right, box.top}, canvas->box);
    bool on_edge = can_stand(object) && object->top <= ((double)box.top + TILED_NOISE) * map->tile_height;
    if (!on_edge || cell_box_empty(above)) return clipped(box, canvas->box);
    Role under = box.top < canvas->box.bottom ? winner(*marks_at(canvas, above.left, box.top)) : ROLE_SOLID;
    return under == ROLE_SOLID || under == ROLE_ONEWAY ? above : clipped(box, canvas->box);
}

static bool mark_object(CellSheet *canvas, const TiledObject *object) {
    CellBox box = cells_marked_by(canvas, object);
    if (!cell_box_empty(box)) return mark_box(canvas, box, object->role, object);
    conversion_warn(canvas->conversion, object, "this %s lies outside the map and is ignored",
                    role_name(object->role));
    return true;
}

static bool mark_objects(CellSheet *canvas, bool standing) {
    const TiledMap *map = canvas->conversion->map;
    for (int i = 0; i < map->object_count; i++) {
        const TiledObject *object = &map->objects[i];
        if (object_takes_part(object) && can_stand(object) == standing && !mark_object(canvas, object))
            return false;
    }
    return true;
}

static size_t cell_count(const CellSheet *canvas) {
    return (size_t)((canvas->box.right - canvas->box.left) * (canvas->box.bottom - canvas->box.top));
}

/* Many maps never say what is solid, because their game takes its one layer of tiles for ground. */
static void guess_ground(const CellSheet *canvas) {
    const TiledMap *map = canvas->conversion->map;
    unsigned all = 0, plain = 1U << ROLE_DECORATION;
    for (size_t i = 0; i < cell_count(canvas); i++) all |= canvas->marks[i];
    if (all & 1U << ROLE_SOLID) return;
    if (map->layer_count != 1 || !(all & plain)) {
        conversion_warn(canvas->conversion, NULL, "nothing is solid; name a layer, a tile or an object %s",
                        role_words(ROLE_SOLID, VOCABULARY_RUN).text);
        return;
    }
    conversion_warn(canvas->conversion, NULL, "nothing is marked solid, so the only tile layer, '%.60s', is",
                    map->layers[0].name);
    for (size_t i = 0; i < cell_count(canvas); i++)
        if (canvas->marks[i] == plain) canvas->marks[i] = 1U << ROLE_SOLID;
}

static void count_cells(const CellSheet *canvas) {
    int buried = 0;
    for (size_t i = 0; i < cell_count(canvas); i++) {
        Role role = winner(canvas->marks[i]);
        canvas->conversion->report->counts[role]++;
        buried += role > ROLE_CHECKPOINT && canvas->marks[i] & (1U << ROLE_COIN | 1U << ROLE_CHECKPOINT);
    }
    if (buried > 0)
        conversion_warn(canvas->conversion, NULL,
                        "coins or checkpoints that share a cell with something else are left out: %d",
                        buried);
}

static bool mark_cells(CellSheet *canvas) {
    const TiledMap *map = canvas->conversion->map;
    canvas->marks = NEW_ARRAY(uint16_t, cell_count(canvas));
    for (int i = 0; i < map->chunk_count; i++)
        if (!mark_chunk(canvas, &map->chunks[i])) return false;
    if (!mark_objects(canvas, false)) return false;
    guess_ground(canvas);
    if (!mark_objects(canvas, true)) return false;
    count_cells(canvas);
    return true;
}

static bool check_ends(const Conversion *conversion) {
    bool has_start = conversion->report->counts[ROLE_START] > 0;
    bool has_finish = conversion->report->counts[ROLE_FINISH] > 0;
    if (has_start && has_finish) return true;
    Role lacking = has_start ? ROLE_FINISH : ROLE_START;
    conversion_refuse(conversion, NULL, "the map has no %s; add an object whose class or name is %s",
                      role_name(lacking), role_words(lacking, VOCABULARY_RUN).text);
    if (!has_start && !has_finish)
        error_set(conversion->error, "%s. It has no finish either: %s", conversion->error->text,
                  role_words(ROLE_FINISH, VOCABULARY_RUN).text);
    return false;
}

static bool settle_start(CellSheet *canvas) {
    const Conversion *conversion = canvas->conversion;
    Start *start = &canvas->start;
    int count = conversion->report->counts[ROLE_START];
    if (count > 1)
        conversion_warn(conversion, start->object,
                        "of %d starts, the one at tile %" PRId64 ", %" PRId64 " is used", count, start->x,
                        start->y);
    if (!is_solid(canvas, start->x, start->y)) return true;
    if (is_solid(canvas, start->x, start->y - 1))
        return conversion_fail(conversion, start->object,
                               "the start, at tile %" PRId64 ", %" PRId64
                               ", is inside solid ground; move it out",
                               start->x, start->y);
    conversion_warn(conversion, start->object, "the start is sunk in the ground, and is moved one cell up");
    start->y--;
    return true;
}

static Level *build_level(const CellSheet *canvas) {
    const CellBox *box = &canvas->box;
    Error *error = canvas->conversion->error;
    int columns = (int)(box->right - box->left), rows = (int)(box->bottom - box->top);
    Level *level = level_create_course(columns, rows, error);
    if (!level) return NULL;
    for (int i = 0; i < columns * rows; i++)
        level_set_cell(level, i % columns, rows - 1 - i / columns, CELLS[winner(canvas->marks[i])]);
    level->start = (Point){(Fixed)(canvas->start.x - box->left) * UNIT,
                           (Fixed)(box->bottom - 1 - canvas->start.y) * UNIT};
    if (level_seal(level, error)) return level;
    conversion_refuse(canvas->conversion, NULL, "%s", error->text);
    level_destroy(level);
    return NULL;
}

Level *convert_course(const Conversion *conversion) {
    CellSheet canvas = {.conversion = conversion};
    bool ok = choose_box(&canvas) && mark_cells(&canvas) && check_ends(conversion) && settle_start(&canvas);
    Level *level = ok ? build_level(&canvas) : NULL;
    free(canvas.marks);
    return level;
}
