/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/techmania/tactus-tech.h"

#include <math.h>
#include <string.h>

#include "model/tactus-number.h"

static const char *const types[] = { "Basic",          "ChainHead",  "ChainNode",
                                     "RepeatHead",     "Repeat",     "Hold",
                                     "RepeatHeadHold", "RepeatHold", "Drag" };

static gboolean
take_type (const char **text, const char **type)
{
  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_str_has_prefix (*text, types[i]) && (*text)[strlen (types[i])] == '|')
      {
        *type = types[i];
        *text += strlen (types[i]) + 1;
        return TRUE;
      }

  return FALSE;
}

/* Version 2 has parts of 1, which the game turns into percent in single precision. */
static gboolean
take_number (const char **text, gboolean is_part, int *value)
{
  double number;

  if (!tactus_number_scan (text, &number) || fabs (number) > G_MAXINT32)
    return FALSE;

  if (is_part)
    number = floorf ((float) number * 100.0F);
  *text += strspn (*text, " ");
  if (**text != '|' || number != floor (number) || fabs (number) > G_MAXINT32)
    return FALSE;

  *value = (int) number;
  (*text)++;

  return TRUE;
}

gboolean
tactus_tech_note_unpack (TactusTechNote *self,
                         const char *text,
                         TactusTechForm form,
                         gboolean is_version_2)
{
  gboolean is_extended = g_str_has_prefix (text, "E|");
  gboolean has_lane_first = is_version_2 && form == TACTUS_TECH_HOLD;

  *self = (TactusTechNote){ .form = form, .volume = TACTUS_TECH_FULL_VOLUME };
  text += is_extended ? 2 : 0;

  if (!take_type (&text, &self->type)
      || !take_number (&text, FALSE, has_lane_first ? &self->lane : &self->pulse)
      || !take_number (&text, FALSE, has_lane_first ? &self->pulse : &self->lane)
      || (form == TACTUS_TECH_HOLD && !take_number (&text, FALSE, &self->duration)))
    return FALSE;

  if (is_extended
      && (!take_number (&text, is_version_2, &self->volume)
          || !take_number (&text, is_version_2, &self->pan)
          || !take_number (&text, FALSE, &self->flag)))
    return FALSE;

  self->flag = self->flag == 1;
  self->sound = g_strdup (text);

  return TRUE;
}

/* A drag comes out as a fingerprint has it: a curve asks for the long form, and is then left out.
 */
void
tactus_tech_note_pack (const TactusTechNote *self, GString *text)
{
  gboolean is_extended =
      self->volume != TACTUS_TECH_FULL_VOLUME || self->pan != 0 || self->flag != 0;

  g_string_append_printf (text, "%s%s|%d|%d|", is_extended ? "E|" : "", self->type, self->pulse,
                          self->lane);
  if (self->form == TACTUS_TECH_HOLD)
    g_string_append_printf (text, "%d|", self->duration);
  if (is_extended)
    g_string_append_printf (text, "%d|%d|%d|", self->volume, self->pan,
                            self->form == TACTUS_TECH_DRAG ? 0 : self->flag);
}
