#include "client/view/confetti.h"

#include "client/view/cast.h"
#include "client/view/scatter.h"

enum { PIECES = 140 };

void confetti_draw(Canvas *canvas, Rect area, float seconds) {
    for (int i = 0; i < PIECES; i++) {
        Rng rng = scatter_at(i, 0, 3);
        float delay = scatter_between(&rng, 0, 1.4F), age = seconds - delay * delay;
        float fallen = age / scatter_between(&rng, 2, 3.8F),
              flutter = age * scatter_between(&rng, 5, 11) + (float)i;
        if (fallen <= 0 || fallen >= 1) continue;
        Vec at = {area.x + area.w * scatter_between(&rng, 0, 1) + 16 * sinf(flutter / 2),
                  area.y + area.h * fallen};
        canvas_fill(canvas,
                    rect_around(at, 3 + 7 * fabsf(cosf(flutter)), 4 + 8 * fabsf(sinf(flutter * 0.7F))),
                    color_faded(cast_member(i)->color, ramp(fallen, 1, 0.85F)));
    }
}
