/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor.h"

/* Editing that may take long. It is done to a fork of the editor on a worker thread, and the editor
 * stays as it is until the errand is finished. */
typedef struct TactusErrand TactusErrand;

/* It may be called twice. @data is freed on any thread. */
typedef gboolean (*TactusErrandWork) (TactusEditor *editor, gpointer data, GError **error);

/* The main loop calls @is_ready when finishing will not block, unless the errand has been freed. */
TactusErrand *tactus_errand_start (TactusEditor *editor,
                                   TactusErrandWork work,
                                   gpointer data,
                                   GDestroyNotify destroy,
                                   void (*is_ready) (gpointer user_data),
                                   gpointer user_data);

/* Without finishing it first, this cancels it. It does not block. */
void tactus_errand_free (TactusErrand *self);

/* Whether it is ready by @deadline, a monotonic time. */
gboolean tactus_errand_wait_until (TactusErrand *self, gint64 deadline);

/* Waits, and gives the editor the result. If more than the editor's cursor has changed meanwhile,
 * the work is done again on top of that. */
gboolean tactus_errand_finish (TactusErrand *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusErrand, tactus_errand_free)
