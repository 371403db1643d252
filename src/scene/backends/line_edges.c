#include "scene/backends/line_edges.h"

#include <math.h>

typedef struct {
    int64_t place; // along the line, in hundredths of a pixel
    int32_t align;
    int32_t is_turned;
} Edge;

static Edge edge_of(const Box *line, Frame frame, Align align) {
    const Point at = frame_apply(frame, (Point){line->width * align / 2, 0});
    const bool is_turned = frame.x_axis.x == 0;
    return (Edge){llround((is_turned ? at.y : at.x) * 100), (int32_t)align, is_turned};
}

static void add_line(void *context, const Box *line, Frame frame) {
    LineEdges *edges = context;
    for (Align align = ALIGN_START; align <= ALIGN_END; align++) {
        const Edge edge = edge_of(line, frame, align);
        bool is_new = false;
        const uint32_t number = key_table_add(&edges->edges, &edge, sizeof edge, &is_new);
        if (is_new) {
            VECTOR_PUSH(&edges->widths, line->width);
        } else if (fabs(edges->widths.items[number] - line->width) > 0.05) {
            edges->widths.items[number] = -1;
        }
    }
}

LineEdges line_edges_of(const Box *root) {
    LineEdges edges = {0};
    box_paint(root, (Painter){.line = add_line, .context = &edges});
    return edges;
}

void line_edges_finish(LineEdges *edges) {
    key_table_finish(&edges->edges);
    free(edges->widths.items);
}

Align line_edges_align(const LineEdges *edges, const Box *line, Frame frame) {
    static const Align likeliest[] = {ALIGN_CENTER, ALIGN_START, ALIGN_END};
    for (size_t index = 0; index < COUNT_OF(likeliest); index++) {
        const Edge edge = edge_of(line, frame, likeliest[index]);
        if (edges->widths.items[key_table_find(&edges->edges, &edge, sizeof edge)] < 0) {
            return likeliest[index];
        }
    }
    return ALIGN_CENTER;
}
