/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "play/tactus-results.h"

/* How a run went, with buttons for what to do next. */
#define TACTUS_TYPE_RESULTS_CARD (tactus_results_card_get_type ())
G_DECLARE_FINAL_TYPE (TactusResultsCard, tactus_results_card, TACTUS, RESULTS_CARD, AdwBin)

GtkWidget *tactus_results_card_new (const TactusResults *results);
