/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "lint/tactus-survey.h"

/* A survey's files and findings, with filters. Activating a finding opens its chart. */
#define TACTUS_TYPE_LIBRARY_RESULTS (tactus_library_results_get_type ())
G_DECLARE_FINAL_TYPE (TactusLibraryResults, tactus_library_results, TACTUS, LIBRARY_RESULTS, AdwBin)

/* The filters stay as they are, as far as they can. */
void tactus_library_results_show (TactusLibraryResults *self, TactusSurvey *survey);
