/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-event.h"

#include <string.h>

TactusEvent
tactus_event_copy (const TactusEvent *event)
{
  if (event->text != NULL)
    g_ref_string_acquire (event->text);
  if (event->extra != NULL)
    g_variant_ref (event->extra);

  return *event;
}

void
tactus_event_clear (TactusEvent *event)
{
  g_clear_pointer (&event->text, g_ref_string_release);
  g_clear_pointer (&event->extra, g_variant_unref);
}

gboolean
tactus_event_take_comment (const TactusEvent *event, TactusEvent *comment)
{
  const char *text = event->text != NULL ? strstr (event->text, "//") : NULL;

  if (text != NULL)
    *comment = (TactusEvent){ .at = event->at, .text = g_ref_string_new (text) };

  return text != NULL;
}
