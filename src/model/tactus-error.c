/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-error.h"

G_DEFINE_QUARK (tactus - error - quark, tactus_error)

gboolean
tactus_fail (GError **error, TactusError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (TACTUS_ERROR, code, format, arguments));
  va_end (arguments);

  return FALSE;
}
