/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "formats/bmson/tactus-bmson-private.h"

guint
tactus_bmson_get_resolution (const TactusField *field)
{
  double value = 0;

  if (field != NULL && g_variant_is_of_type (field->value, G_VARIANT_TYPE_DOUBLE))
    value = fabs (g_variant_get_double (field->value));

  if (value == 0)
    return TACTUS_DEFAULT_RESOLUTION;

  return value == floor (value) && value <= TACTUS_MAX_RESOLUTION ? (guint) value : 0;
}
