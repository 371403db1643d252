// Reads a move on a board or a graph from the pictures before and after it.
#include "figures/pictures/picture_kinds.h"

typedef VECTOR(Change) Changes;

// The place that a piece leaves for others, unless pieces of two kinds could be said to move.
static size_t find_mover(const Square *before, Changes changes) {
    size_t mover = NO_PLACE;
    for (size_t i = 0; i < changes.count; i++) {
        const Square piece = before[changes.items[i].place];
        bool arrives = false;
        for (size_t j = 0; piece >= SQUARE_PIECE && !arrives && j < changes.count; j++) {
            arrives = changes.items[j].after == piece;
        }
        if (arrives && mover != NO_PLACE) {
            return NO_PLACE;
        }
        mover = arrives ? changes.items[i].place : mover;
    }
    return mover;
}

static Changes find_changes(Arena *arena, const Square *before, const Square *after, size_t count) {
    Changes changes = {0};
    for (size_t place = 0; place < count; place++) {
        if (before[place] != after[place]) {
            ARENA_PUSH(arena, &changes, (Change){place, after[place]});
        }
    }
    return changes;
}

static Mark changes_mark(const Square *before, Changes changes) {
    return (Mark){.kind = MARK_CHANGES,
                  .index = find_mover(before, changes),
                  .count = changes.count,
                  .changes = changes.items};
}

static bool is_domino(const Picture *before, Changes changes, Cell cells[2]) {
    for (size_t i = 0; i < 2; i++) {
        if (changes.count != 2 || changes.items[i].after != SQUARE_BLOCKED ||
            before->grid.squares[changes.items[i].place] != SQUARE_EMPTY) {
            return false;
        }
        cells[i] = (Cell){(int64_t)(changes.items[i].place / before->grid.columns),
                          (int64_t)(changes.items[i].place % before->grid.columns)};
    }
    return llabs(cells[0].row - cells[1].row) + llabs(cells[0].column - cells[1].column) == 1;
}

bool board_find_marks(Arena *arena, const Picture *before, const Picture *afters, size_t count,
                      Mark *marks) {
    const size_t area = before->grid.rows * before->grid.columns;
    for (size_t i = 0; i < count; i++) {
        if (afters[i].grid.rows != before->grid.rows ||
            afters[i].grid.columns != before->grid.columns) {
            return false;
        }
        const Changes changes =
            find_changes(arena, before->grid.squares, afters[i].grid.squares, area);
        Cell *cells = ARENA_ARRAY(arena, Cell, 2);
        marks[i] = is_domino(before, changes, cells)
                       ? (Mark){.kind = MARK_CELLS, .count = 2, .cells = cells}
                       : changes_mark(before->grid.squares, changes);
    }
    return true;
}

bool board_find_cut(const Picture *before, const Picture pieces[2], Mark *mark) {
    const size_t sizes[3][2] = {{pieces[0].grid.rows, pieces[0].grid.columns},
                                {pieces[1].grid.rows, pieces[1].grid.columns},
                                {before->grid.rows, before->grid.columns}};
    bool is_bare = true;
    for (size_t i = 0; i < before->grid.rows * before->grid.columns; i++) {
        is_bare &= before->grid.squares[i] == SQUARE_EMPTY;
    }
    for (size_t axis = 0; is_bare && axis < 2; axis++) {
        if (sizes[0][axis] + sizes[1][axis] == sizes[2][axis] &&
            sizes[0][1 - axis] == sizes[2][1 - axis] && sizes[1][1 - axis] == sizes[2][1 - axis]) {
            *mark = (Mark){.kind = MARK_CUT, .index = sizes[0][axis], .target = axis};
            return true;
        }
    }
    return false;
}

bool graph_find_marks(Arena *arena, const Picture *before, const Picture *afters, size_t count,
                      Mark *marks) {
    const size_t vertices = before->graph.vertex_count;
    for (size_t i = 0; i < count; i++) {
        if (!graphs_share_layout(before, &afters[i])) {
            return false;
        }
        const Square *after = afters[i].graph.vertices;
        Changes changes = find_changes(arena, before->graph.vertices, after, vertices);
        const size_t mover = find_mover(before->graph.vertices, changes);
        for (size_t j = 0; j < before->graph.edge_count; j++) {
            const GraphEdge edge = afters[i].graph.edges[j];
            if (edge.is_gone && !before->graph.edges[j].is_gone &&
                after[edge.from] != SQUARE_BLOCKED && after[edge.to] != SQUARE_BLOCKED) {
                ARENA_PUSH(arena, &changes, (Change){vertices + j, SQUARE_BLOCKED});
            }
        }
        marks[i] = (Mark){
            .kind = MARK_CHANGES, .index = mover, .count = changes.count, .changes = changes.items};
    }
    return true;
}

bool graphs_share_layout(const Picture *first, const Picture *second) {
    bool is_same = first->graph.vertex_count == second->graph.vertex_count &&
                   first->graph.edge_count == second->graph.edge_count;
    for (size_t i = 0; is_same && i < first->graph.vertex_count; i++) {
        is_same = first->graph.labels[i] == second->graph.labels[i];
    }
    for (size_t i = 0; is_same && i < first->graph.edge_count; i++) {
        is_same = first->graph.edges[i].from == second->graph.edges[i].from &&
                  first->graph.edges[i].to == second->graph.edges[i].to;
    }
    return is_same;
}

const Change *mark_change_at(const Mark *mark, size_t place) {
    for (size_t i = 0; mark->kind == MARK_CHANGES && i < mark->count; i++) {
        if (mark->changes[i].place == place) {
            return &mark->changes[i];
        }
    }
    return NULL;
}

bool mark_arrives_at(const Mark *mark, const Square *before, size_t place) {
    const Change *change = mark_change_at(mark, place);
    return change && mark->index != NO_PLACE && change->after == before[mark->index];
}
