/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* As g_idle_add_full(), for a @callback that takes @object and is dropped when that goes. */
static inline void
tactus_idle_add_for (gpointer object, int priority, GCallback callback)
{
  g_autoptr (GSource) idle = g_idle_source_new ();

  g_source_set_priority (idle, priority);
  g_source_set_closure (idle, g_cclosure_new_object (callback, object));
  g_source_attach (idle, NULL);
}
