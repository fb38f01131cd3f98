#include "guess/model.h"

Profile *model_profile(const Model *model, const Column *column) {
    return column ? &model->profiles
                         .items[dictionary_find(model->table->index, slice_of(column->name))]
                  : NULL;
}

const Spread *model_spread(const Model *model, const Column *column) {
    return &model->spreads[model_profile(model, column) - model->profiles.items];
}

const Column *model_column_of(const Model *model, const Variable *variable) {
    return model->measures.count ? model->measures.items[variable->order].column
                                 : model->table->columns.items[variable->order];
}
