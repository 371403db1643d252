// Writes the nodes for the page. A picture is a list of lines of SVG, and a move has the spots that
// it changes and those that pick it out. Pictures share most of these, so each text is stored once.
#include "figures/playable/playable.h"

#include "scene/scene.h"

typedef struct {
    Spot spot;
    uint32_t text;
} PlacedSpot;

typedef struct {
    const Playable *playable;
    Figure figure; // whose pictures have spots
    KeyTable texts;
    VECTOR(PlacedSpot) spots; // of the node being written
    Buffer *out;
} NodeWriter;

static uint32_t text_index(NodeWriter *writer, Span text) {
    return key_table_add(&writer->texts, text.text, text.length, NULL);
}

static void note_spot(void *context, Spot spot, const char *outline) {
    NodeWriter *writer = context;
    ARENA_PUSH(writer->figure.arena, &writer->spots,
               (PlacedSpot){spot, text_index(writer, span_of(outline))});
}

static bool write_picture(NodeWriter *writer, const PlayableNode *node) {
    Figure *figure = &writer->figure;
    figure->things = 0;
    const Drawing drawing = picture_draw(figure, &node->picture, NULL, PICTURE_NORMAL);
    if (!drawing.box) {
        return false;
    }
    writer->spots.count = 0;
    box_visit_spots(drawing.box, note_spot, writer);
    Buffer svg = {0};
    scene_write_drawing(
        &(Scene){drawing.box, figure->context->fonts, .follows_page = true, .scale = 1}, &svg);
    Indices lines = {0};
    for (const char *line = buffer_text(&svg); *line; line += strcspn(line, "\n") + 1) {
        ARENA_PUSH(figure->arena, &lines,
                   text_index(writer, (Span){.text = line, .length = strcspn(line, "\n")}));
    }
    buffer_finish(&svg);
    buffer_add(writer->out, "\"size\":[");
    buffer_add_decimal(writer->out, drawing.box->width, 1);
    buffer_add_char(writer->out, ',');
    buffer_add_decimal(writer->out, drawing.box->height, 1);
    buffer_printf(writer->out, "],\"place\":%d,\"lines\":", (int)drawing.placement);
    indices_write(lines, writer->out);
    return true;
}

static void write_spots(const NodeWriter *writer, const Picture *picture, const Mark *mark,
                        MarkTouch least) {
    Indices touched = {0};
    for (size_t i = 0; i < writer->spots.count; i++) {
        const MarkTouch touch = mark_touch(picture, mark, writer->spots.items[i].spot);
        if (touch & least) {
            ARENA_PUSH(writer->figure.arena, &touched, writer->spots.items[i].text);
        }
    }
    buffer_add_char(writer->out, ',');
    indices_write(touched, writer->out);
}

static void write_moves(NodeWriter *writer, const PlayableNode *node, Player player) {
    const Figure *figure = &writer->figure;
    buffer_add_char(writer->out, '[');
    for (size_t i = 0; i < node->moves[player].count; i++) {
        const PlayableMove *move = &node->moves[player].items[i];
        const Rich *words = marks_words(figure->words, &node->picture, &move->mark, 1).text;
        buffer_printf(
            writer->out, "%s[%u,", i > 0 ? "," : "",
            (unsigned)text_index(writer, span_of(words ? rich_unicode(figure->arena, words) : "")));
        indices_write(move->results, writer->out);
        write_spots(writer, &node->picture, &move->mark, TOUCH_CHANGES);
        write_spots(writer, &node->picture, &move->mark, TOUCH_PICKS);
        buffer_add_char(writer->out, ']');
    }
    buffer_add_char(writer->out, ']');
}

static bool picks_nearest(const PlayableNode *node) {
    bool only_covers = picture_methods(&node->picture)->picks_nearest;
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        for (size_t i = 0; i < node->moves[player].count; i++) {
            only_covers &= node->moves[player].items[i].mark.kind == MARK_CELLS;
        }
    }
    return only_covers;
}

static bool write_node(NodeWriter *writer, const PlayableNode *node) {
    Figure *figure = &writer->figure;
    const Rich *name = part_name(figure->solver, figure->arena, node->part);
    if (!name) {
        return false;
    }
    buffer_add(writer->out, "{\"name\":");
    buffer_add_json(writer->out, rich_plain(figure->arena, name));
    buffer_printf(writer->out, ",\"value\":%u,%s", (unsigned)node->value,
                  picks_nearest(node) ? "\"picksNearest\":true," : "");
    if (!write_picture(writer, node)) {
        return false;
    }
    buffer_add(writer->out, ",\"moves\":[");
    write_moves(writer, node, PLAYER_LEFT);
    if (!node->is_impartial) {
        buffer_add_char(writer->out, ',');
        write_moves(writer, node, PLAYER_RIGHT);
    }
    buffer_add(writer->out, "]}");
    return true;
}

bool playable_write_nodes(const Playable *playable, Buffer *out) {
    NodeWriter writer = {playable, *playable->figure, .out = out};
    LayoutContext layout = *writer.figure.layout;
    layout.has_spots = true;
    layout.theme = THEME_LIGHT;
    writer.figure.layout = &layout;
    bool is_done = true;
    buffer_add(out, "\"nodes\":[");
    for (size_t i = 0; is_done && i < playable->nodes.count; i++) {
        buffer_add(out, i > 0 ? ",\n" : "\n");
        is_done = write_node(&writer, &playable->nodes.items[i]);
    }
    buffer_add(out, "],\n\"texts\":[");
    for (size_t i = 0; i < writer.texts.keys.count; i++) {
        buffer_add(out, i > 0 ? "," : "");
        buffer_add_json(out, writer.texts.keys.items[i].bytes);
    }
    buffer_add_char(out, ']');
    key_table_finish(&writer.texts);
    return is_done;
}
