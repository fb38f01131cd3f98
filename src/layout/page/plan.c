#include "layout/page/plan.h"

static double default_width(const PageOptions *options, const Page *page) {
    const PageChart *first = &page->charts.items[0];
    const bool is_one_panel = page->charts.count == 1 && first->end - first->first == 1;
    const Venue *venue = venue_or_default(options->venue);
    return (options->venue.venue ? options->venue.one_column : is_one_panel) ? venue->column_width
                                                                             : venue->width;
}

PagePlan plan_page(Run *run, const Figure *figure, const Page *page, PageSize size) {
    PagePlan plan = {.width =
                         size.width > 0 ? size.width : default_width(figure->page_options, page),
                     .height = size.height,
                     .most_across = size.most_across,
                     .options = figure->page_options,
                     .theme = theme_for(figure->page_options)};
    plan_arrange(run, &plan, figure, page);
    plan_add_words(run, &plan, figure, page);
    plan_train_axes(run, &plan, figure);
    plan_add_legends(run, &plan, figure, page);
    plan_join_plots(run, &plan);
    return plan;
}
