/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "lint/tactus-report.h"

/* Fixes make a new song and leave the old one as it is, so a preview is the same call. A fix from
 * the report of any other version than @song is refused. */
TactusSong *tactus_fix_apply (const TactusFix *fix, const TactusSong *song, GError **error);

/* @fixes are in the order of their report, and at most one for a finding. Each chart is rebuilt
 * once, however many there are. */
TactusSong *tactus_fixes_apply (const GPtrArray *fixes, const TactusSong *song, GError **error);

/* These return arrays that borrow the report's fixes. */
GPtrArray *tactus_fixes_list_safe (const TactusReport *report);
GPtrArray *tactus_fixes_list_like (const TactusReport *report, const TactusFix *model);

/* Applies safe fixes until none is left, and returns the report of the result. @options are those
 * that @report was made with. */
TactusReport *tactus_report_fix_safely (const TactusReport *report,
                                        const TactusLintOptions *options,
                                        guint *n_fixed,
                                        GCancellable *cancellable,
                                        GError **error);

/* Fails unless @song is still the version that was @checked. */
gboolean tactus_fix_check_fresh (const TactusSong *checked, const TactusSong *song, GError **error);
