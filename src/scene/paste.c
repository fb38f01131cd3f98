#include "scene/scene.h"

static Point moved(Point point, Point corner, double scale) {
    return (Point){corner.x + scale * point.x, corner.y + scale * point.y};
}

static Rect moved_rect(Rect rect, Point corner, double scale) {
    return rect_between(moved(rect_at(rect, 0, 0), corner, scale),
                        moved(rect_at(rect, 1, 1), corner, scale));
}

static TextBlock scaled_text(Run *run, const TextBlock *text, double scale) {
    TextBlock copy = {.width = scale * text->width,
                      .height = scale * text->height,
                      .lines = text->lines,
                      .source = text->source ? str_format(run, "%s", text->source) : NULL};
    FOR_EACH(const TextRun, piece, text->runs)
        PUSH(run, copy.runs,
             (TextRun){str_format(run, "%s", piece->text),
                       {scale * piece->face.size, piece->face.bold, piece->face.italic},
                       scale * piece->x,
                       scale * piece->y});
    return copy;
}

void scene_paste(Run *run, Scene *scene, const Scene *part, Point corner, double scale) {
    FOR_EACH(const Item, item, part->items) {
        Item copy = *item;
        copy.points = (Points){0};
        FOR_EACH(const Point, point, item->points)
            PUSH(run, copy.points, moved(*point, corner, scale));
        copy.clip = moved_rect(item->clip, corner, scale);
        copy.bounds = moved_rect(item->bounds, corner, scale);
        copy.paint.pen.width *= scale;
        copy.size *= scale;
        copy.text = scaled_text(run, &item->text, scale);
        const size_t pixels = item->image.columns * item->image.rows;
        if (pixels)
            copy.image.pixels = memcpy(NEW_ARRAY(run, uint32_t, pixels), item->image.pixels,
                                       pixels * sizeof(uint32_t));
        PUSH(run, scene->items, copy);
    }
}
