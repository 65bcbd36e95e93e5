/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-file-name.h"

#include <string.h>

const char *
tactus_name_get_base (const char *name)
{
  const char *base = name + strlen (name);

  while (base > name && base[-1] != '/' && base[-1] != '\\')
    base--;

  return base;
}

const char *
tactus_name_get_extension (const char *name)
{
  const char *dot = strrchr (tactus_name_get_base (name), '.');

  return dot != NULL ? dot : name + strlen (name);
}

char *
tactus_name_dup_without_extension (const char *name)
{
  return g_strndup (name, tactus_name_get_extension (name) - name);
}

gboolean
tactus_name_has_extension (const char *name, const char *extension)
{
  return g_ascii_strcasecmp (tactus_name_get_extension (name), extension) == 0;
}

gboolean
tactus_name_has_any_extension (const char *name, const char *const *extensions)
{
  for (; *extensions != NULL; extensions++)
    if (tactus_name_has_extension (name, *extensions))
      return TRUE;

  return FALSE;
}

char *
tactus_name_dup_slashed (const char *name)
{
  return g_strdelimit (g_strdup (name), "\\", '/');
}
