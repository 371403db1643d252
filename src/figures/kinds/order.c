// The Hasse diagram of values or of partitions.
#include "figures/block/given.h"
#include "figures/kinds/order_poset.h"
#include "figures/widgets/common.h"
#include "figures/widgets/layers/node_boxes.h"
#include "figures/widgets/position_boxes.h"

typedef struct {
    Entries entries;
    Lookalikes lookalikes;
    Poset poset;
} Order;

static bool is_shape(const Entry *entry) {
    return entry->value.kind == VALUE_PARTITION;
}

// It solves nothing, so that both editions refuse the same items.
static bool check_entries(Figure *figure, Entries entries) {
    for (size_t i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        if (!is_shape(entry) && !value_is_playable(entry->value)) {
            return value_mismatch(figure->interpreter, entry->value, entry->span,
                                  "a game or a partition");
        }
        if (is_shape(entry) != is_shape(&entries.items[0])) {
            return diagnostics_error(figure->diagnostics, entry->span,
                                     "games and partitions cannot be compared with each other");
        }
        if (entry->value.kind == VALUE_POSITION && entry->value.position->misere) {
            return diagnostics_error(figure->diagnostics, entry->span,
                                     "a misère game has no value, so it has no place in an order");
        }
    }
    return true;
}

// What stands for the entry if that is text, as for a typed form, and otherwise what was written.
static const Rich *entry_text(Figure *figure, const Entry *entry) {
    const Rich *text =
        entry->value.kind == VALUE_POSITION ? position_text(figure, *entry->value.position) : NULL;
    return text ? text : entry->written;
}

// Whether an earlier entry of the element looks the same.
static bool is_repeat(Figure *figure, const PosetElement *element, size_t index) {
    const Entry *entry = &element->entries.items[index];
    const Rich *text = entry_text(figure, entry);
    for (size_t i = 0; i < index; i++) {
        const Entry *earlier = &element->entries.items[i];
        if (!entry->label &&
            (is_shape(entry) || rich_reads_same(figure, text, entry_text(figure, earlier)))) {
            return true;
        }
    }
    return false;
}

// All that was given for the element, and then its value, joined by equals signs.
static const Box *draw_element(Figure *figure, size_t node, PictureSize size, void *context) {
    const Order *order = context;
    const PosetElement *element = &order->poset.elements.items[node];
    const Rich *value = NULL;
    if (element->game != GAME_NONE) {
        value = typeset_game(&figure->typesetter, element->game, element->entries.items[0].span);
        if (!value) {
            return NULL;
        }
    }
    BoxList terms = {0};
    for (size_t i = 0; i < element->entries.count; i++) {
        const Entry *entry = &element->entries.items[i];
        if (is_repeat(figure, element, i)) {
            continue;
        }
        const Box *box = captioned_entry_box(figure, entry, &order->lookalikes, size);
        if (!box || !budget_spend(figure->budget, i)) {
            return NULL;
        }
        ARENA_PUSH(figure->arena, &terms, box);
        if (value && (entry->value.kind == VALUE_POSITION
                          ? position_reads_as(figure, *entry->value.position, value)
                          : rich_reads_same(figure, entry->written, value))) {
            value = NULL;
        }
    }
    if (value) {
        ARENA_PUSH(figure->arena, &terms,
                   text_box(figure, value, STYLE_BODY, node_width(figure, size)));
    }
    for (size_t i = 1; i < terms.count; i++) {
        const Box *equals = box_text(figure->layout, rich_text(figure->arena, "="), STYLE_BODY);
        terms.items[i] =
            layout_row(figure->layout, BOXES(equals, terms.items[i]), GAP_TIGHT, ALIGN_BASELINE);
    }
    return layout_flow(figure->layout, terms,
                       (Flow){.max_width = node_width(figure, size),
                              .gap = GAP_TIGHT,
                              .line_gap = GAP_TIGHT,
                              .align = ALIGN_BASELINE,
                              .line_align = ALIGN_CENTER});
}

static const Box *draw_entry(Figure *figure, size_t node, PictureSize size, void *context) {
    const Order *order = context;
    return captioned_entry_box(figure, &order->entries.items[node], &order->lookalikes, size);
}

static int compare_spellings(const void *first, const void *second, void *arena) {
    return strcmp(rich_plain(arena, ((const Entry *)first)->written),
                  rich_plain(arena, ((const Entry *)second)->written));
}

// The items for students to put in order. They go by their spelling, since a set lists its numbers
// by size.
static const Box *blank_order(Figure *figure, Order *order) {
    const Entries entries = order->entries;
    memory_sort(entries.items, entries.count, sizeof(Entry), compare_spellings, figure->arena);
    Network items = {.node_count = entries.count, .draw_node = draw_entry, .context = order};
    const Box *box = network_box(figure, &items, entries.items[0].span);
    for (size_t i = 0; i < entries.count; i++) {
        figure_describe(figure,
                        words_say(figure->words, "It shows {1}.", entries.items[i].written));
    }
    return box ? STACK(figure, GAP_MEDIUM, box, network_blank(figure)) : NULL;
}

static void describe(Figure *figure, const Poset *poset) {
    const Words words = figure->words;
    figure_describe(figure, words_count(words, poset->elements.count, "The order has {n} element.",
                                        "The order has {n} elements."));
    for (size_t i = 0; i < poset->covers.count; i++) {
        const Link cover = poset->covers.items[i];
        figure_describe(figure,
                        words_say(words, "{1} covers {2}.",
                                  poset->elements.items[cover.from].entries.items[0].written,
                                  poset->elements.items[cover.to].entries.items[0].written));
    }
}

// A diagram that does not read in the usual way says how it does.
static const Rich *reading(const Figure *figure, const Poset *poset, Direction direction) {
    if (poset->covers.count == 0 && poset->elements.count > 1) {
        return words_say(figure->words, "No two of these are comparable.");
    }
    return direction == DIRECTION_RIGHT
               ? words_say(figure->words, "The greater end of each line is on the left.")
               : NULL;
}

static const Box *order_box(Figure *figure, Order *order) {
    Poset *poset = &order->poset;
    if (!poset_find(figure, order->entries, poset)) {
        return NULL;
    }
    Network network = {.node_count = poset->elements.count,
                       .draw_node = draw_element,
                       .context = order,
                       .links = poset->covers,
                       .ranks = poset->ranks,
                       .twins = poset->twins};
    const Box *box = network_box(figure, &network, order->entries.items[0].span);
    describe(figure, poset);
    const Rich *note = reading(figure, poset, network.direction);
    return box ? STACK(figure, GAP_MEDIUM, box, wide_text_box(figure, note, STYLE_MUTED)) : NULL;
}

static bool run(Figure *figure) {
    Order order = {0};
    if (!figure_read_entries(figure, &order.entries) || !check_entries(figure, order.entries)) {
        return false;
    }
    for (size_t i = 0; i < order.entries.count; i++) {
        const Value value = order.entries.items[i].value;
        if (value.kind == VALUE_POSITION) {
            lookalikes_add(figure, &order.lookalikes, *value.position);
        }
    }
    const Box *box = given_answers(figure) == ANSWER_HIDDEN ? blank_order(figure, &order)
                                                            : order_box(figure, &order);
    return figure_show(figure, box, words_say(figure->words, "A Hasse diagram"));
}

static const KindOption options[] = {GIVEN_ZERO_OPTION};

const FigureKind order_kind = {
    .name = "order",
    .role = BLOCK_FIGURE,
    .summary = "the Hasse diagram of values, or of partitions by containment",
    .items = "values, positions or partitions, or lists of them",
    .options = options,
    .option_count = COUNT_OF(options),
    .example = "born(2)\n",
    .run = run,
};
