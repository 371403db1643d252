#include "figures/widgets/lookalikes.h"

#include "figures/block/facts.h"
#include "figures/pictures/picture_kinds.h"
#include "figures/widgets/common.h"

// False if the picture says which game it is.
static bool find_look(const Figure *figure, Part part, size_t *look) {
    Picture picture;
    if (!part_picture(figure->solver, figure->arena, part, &picture)) {
        return false;
    }
    // Alone these say which game they are, but a board of another game can look the same.
    picture.kind = picture.kind == PICTURE_GRID || picture.kind == PICTURE_STRIP ? PICTURE_BOARD
                                                                                 : picture.kind;
    if (!picture_methods(&picture)->needs_name) {
        return false;
    }
    const bool is_variant =
        (picture.kind == PICTURE_CELLS && picture.cells.poisoned) ||
        (picture.kind == PICTURE_HEAPS && picture.heaps.are_pins) ||
        (picture.kind == PICTURE_BOARD && picture.grid.pieces &&
         picture.grid.pieces->shape == PIECE_DISC && picture.grid.pieces->heading);
    *look = 2 * (size_t)picture.kind + is_variant;
    return true;
}

void lookalikes_add(const Figure *figure, Lookalikes *lookalikes, Position position) {
    for (size_t i = 0; i < position.count; i++) {
        const Ruleset *ruleset = position.parts[i].ruleset;
        size_t look = 0;
        if (!find_look(figure, position.parts[i], &look)) {
            continue;
        }
        const Ruleset *first = lookalikes->first[look];
        if (!first) {
            lookalikes->first[look] = ruleset;
        } else if (first != ruleset && !rich_reads_same(figure, ruleset->title, first->title)) {
            lookalikes->is_shared[look] = true;
        }
    }
}

bool lookalikes_include(const Figure *figure, const Lookalikes *lookalikes, Position position) {
    for (size_t i = 0; i < position.count; i++) {
        size_t look = 0;
        if (find_look(figure, position.parts[i], &look) && lookalikes->is_shared[look]) {
            return true;
        }
    }
    return false;
}

const Box *lookalikes_name_box(const Figure *figure, const Lookalikes *lookalikes, const Sum *sum,
                               double max_width) {
    Lookalikes own = {0};
    if (!lookalikes) {
        lookalikes_add(figure, &own, sum->position);
    }
    return lookalikes_include(figure, lookalikes ? lookalikes : &own, sum->position)
               ? text_box(figure, sum_name(figure, sum), STYLE_MUTED, max_width)
               : NULL;
}
