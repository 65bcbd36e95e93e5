/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#include "model/tactus-song.h"

/* The course's name in the user's language. Files hold tactus_course_names. */
static inline const char *
tactus_course_get_title (TactusCourse course)
{
  return g_dpgettext2 (NULL, "course", tactus_course_names[course]);
}
