/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-command-lines.h"

#include <math.h>

#include "lint/tactus-measure-fixes.h"

TactusTjaLine
tactus_event_split (const TactusEvent *event)
{
  TactusTjaLine line;

  tactus_tja_line_split (event->text, &line);

  return line;
}

static const char *
skip_letters (const char *text)
{
  while (g_ascii_isalpha (*text))
    text++;

  return text;
}

gboolean
tactus_event_has_longer_name (const TactusEvent *event, const TactusTjaLine *line)
{
  const char *end = skip_letters (line->name_end);

  return end > line->name_end && (isnan (event->value) || (*end == ' ' && end < line->value_end));
}

gboolean
tactus_fix_mend_line (TactusDraft *draft,
                      const TactusFix *fix,
                      char *(*mend) (const char *, const TactusTjaLine *),
                      GError **error)
{
  TactusEvent *event = tactus_fix_edit_event (draft, fix, error);
  g_autofree char *text = NULL;
  TactusTjaLine line;

  if (event == NULL)
    return FALSE;

  line = tactus_event_split (event);
  text = mend (event->text, &line);
  tactus_event_set_line (event, text);

  return TRUE;
}
