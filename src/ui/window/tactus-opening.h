/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/tactus-window.h"

/* A song on its way into a window. If that takes long, a toast says so and offers to cancel. */
typedef struct
{
  TactusWindow *window;
  GCancellable *cancellable;
  char *path; /* while it is checked for an import */
  char *encoding;

  /*< private >*/
  const char *activity;
  const char *failure;
  guint timeout;
  AdwToast *toast;
} TactusOpening;

/* @activity is the toast's text and @failure an error's heading. Both are borrowed. */
TactusOpening *tactus_opening_new (TactusWindow *window, const char *activity, const char *failure);
void tactus_opening_free (TactusOpening *opening);

void tactus_opening_fail (const TactusOpening *opening, const GError *error);

/* For whatever ends in tactus_document_open_finish(). It takes over the opening, its data. */
void tactus_opening_done_cb (GObject *object, GAsyncResult *result, gpointer user_data);

/* Shows the window that has the file, if one has. @self then goes unless it has a song. */
gboolean tactus_window_present_if_open (TactusWindow *self, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusOpening, tactus_opening_free)
