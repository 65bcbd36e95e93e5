/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-zip-locale.h"

#include <locale.h>

#ifdef G_OS_UNIX

struct _TactusZipLocale
{
  locale_t utf8;
  locale_t before;
};

TactusZipLocale *
tactus_zip_locale_enter (void)
{
  TactusZipLocale *self = g_new (TactusZipLocale, 1);

  self->utf8 = newlocale (LC_CTYPE_MASK, "C.UTF-8", (locale_t) 0);
  self->before = uselocale (self->utf8);

  return self;
}

void
tactus_zip_locale_leave (TactusZipLocale *self)
{
  uselocale (self->before);
  g_clear_pointer (&self->utf8, freelocale);
  g_free (self);
}

#else

TactusZipLocale *
tactus_zip_locale_enter (void)
{
  return NULL;
}

void
tactus_zip_locale_leave (TactusZipLocale *self)
{
}

#endif
