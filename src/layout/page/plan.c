#include "layout/page/plan.h"

PagePlan plan_page(Run *run, const Figure *figure, const Page *page, PageSize size) {
    const PageOptions *options = figure->page_options;
    const Venue *venue = venue_or_default(options->venue);
    const PageChart *first = &page->charts.items[0];
    const bool is_one_panel = page->charts.count == 1 && first->end - first->first == 1,
               is_narrow = options->venue.venue ? options->venue.one_column : is_one_panel;
    if (size.width <= 0)
        size.width = is_narrow ? venue->column_width : venue->width;
    PagePlan plan = {size.width, size.height,        options,
                     venue,      theme_for(options), .most_across = size.most_across};
    plan_arrange(run, &plan, figure, page);
    plan_add_words(run, &plan, figure, page);
    plan_train_axes(run, &plan, figure);
    plan_add_legends(run, &plan, figure, page);
    plan_join_plots(run, &plan);
    return plan;
}
