#include "layout/steps.h"

#include "base/bounds.h"
#include "base/wording.h"

enum { SMALLEST_ON_SLIDE = 10 }; /* points */

/* Sizes are suggested in tenths of an inch, and tried exactly as they would be typed. */
static double inches_up(double points) {
    return ceil(points / POINTS_PER_INCH * 10 - 1e-9) / 10;
}

/* A page whose size nobody chose may grow, up to a point. */
static bool widen(Run *run, Attempt *attempt) {
    static const double inches[] = {5, 6.3, 8, 10, 12.5};
    for (size_t i = 0; i < COUNT_OF(inches); i++) {
        Attempt wider = *attempt;
        if (inches[i] * POINTS_PER_INCH > attempt->plan.width + 1 &&
            attempt_size(run, &wider, inches[i] * POINTS_PER_INCH, 0)) {
            run_note(run, NULL, "the figure is %g inches wide, so that its text fits", inches[i]);
            *attempt = wider;
            return true;
        }
    }
    return false;
}

/* A slide cannot grow. NULL unless smaller type will do. */
static const char *suggest_font_size(Run *run, const Attempt *attempt) {
    Figure figure = *attempt->figure;
    PageOptions options = *figure.page_options;
    Attempt smaller = {attempt->measurer, &figure, attempt->page, .flaws = {0}};
    figure.page_options = &options;
    const int usual = (int)attempt->plan.theme.label_size;
    for (int size = usual - 2; attempt->plan.venue->aspect > 0 && size >= SMALLEST_ON_SLIDE;
         size -= 2) {
        options.font_size = size;
        if (attempt_size(run, &smaller, options.width, options.height))
            return str_format(run, "it fits with --font-size %d", size);
    }
    return NULL;
}

/* Prefers to keep the width, which a paper's column dictates. */
static const char *suggest_size(Run *run, Attempt *attempt) {
    const double width = attempt->plan.width, height = attempt->plan.height;
    const char *smaller_type = suggest_font_size(run, attempt);
    if (smaller_type)
        return smaller_type;
    for (int step = 0;; step++) {
        const double wider = step ? inches_up(width * pow(1.25, step)) : width / POINTS_PER_INCH;
        const double points = step ? wider * POINTS_PER_INCH : width;
        const char *width_option = step ? str_format(run, "--width %gin ", wider) : "";
        if (wider > MAX_PAGE_INCHES)
            return "no page is large enough; show fewer panels or series, or shorten the labels";
        if (step && attempt_size(run, attempt, points, height))
            return str_format(run, "it fits with %s", str_trim(run, width_option));
        if (height <= 0 || !attempt_size(run, attempt, points, 0))
            continue;
        const double natural = attempt->scene.height;
        for (int tenths = 7; tenths <= 16; tenths += 3) {
            const double taller = inches_up(natural * tenths / 10);
            if (taller <= MAX_PAGE_INCHES &&
                attempt_size(run, attempt, points, taller * POINTS_PER_INCH))
                return str_format(run, "it fits with %s--height %gin", width_option, taller);
        }
    }
}

static const char *page_title(Run *run, const PagePlan *plan) {
    if (!label_is_empty(&plan->title))
        return label_source(&plan->title);
    const char *value = label_source(&plan->regions.items[0].color_axis.title), *position = "";
    for (size_t i = plan->regions.items[0].end_plot; i-- > 0;) {
        const Plot *plot = &plan->plots.items[i];
        const Label *title = &axis_of_values(plan, plot)->title;
        value = label_is_empty(title) ? value : label_source(title);
        position =
            label_is_empty(&plot->position.title) ? position : label_source(&plot->position.title);
    }
    return str_format(run, "%s%s%s", *value ? value : "Chart", *position ? " by " : "", position);
}

Scene lay_out_page(Run *run, const Measurer *measurer, const Figure *figure, const Page *page) {
    const PageOptions *options = figure->page_options;
    Attempt attempt = {measurer, figure, page, .flaws = {0}};
    const bool is_free = options->width <= 0 && options->height <= 0 && !options->venue.venue;
    if (!attempt_size(run, &attempt, options->width, options->height) &&
        !(is_free && widen(run, &attempt))) {
        const char *size = str_format(run, "%.3g", attempt.plan.width / POINTS_PER_INCH);
        const char *problem = options->height > 0 ? str_format(run, "%s by %.3g inches", size,
                                                               options->height / POINTS_PER_INCH)
                                                  : str_format(run, "a width of %s inches", size);
        fail_data(run, NULL, suggest_size(run, &attempt),
                  "the figure does not fit %s without overlapping text", problem);
    }
    attempt_clear_data(run, &attempt);
    if (attempt.flaws.unlabelled_bars)
        run_note(run, "a larger figure has room for more", "%s too short for a label",
                 counted(run, attempt.flaws.unlabelled_bars, "bar"));
    if (attempt.flaws.has_sunken_marks)
        run_warn(run, "widen it, or leave one end out",
                 "--ylim leaves no room for the marks of significance, so they lie on the data");
    if (attempt.flaws.crowded_peaks)
        run_warn(run, "a larger figure has room for them", "no room to label %s",
                 counted(run, attempt.flaws.crowded_peaks, "peak"));
    attempt.scene.title = page_title(run, &attempt.plan);
    return attempt.scene;
}
