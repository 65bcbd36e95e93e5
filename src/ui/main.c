/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-language.h"
#include "ui/tactus-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (TactusApplication) application = NULL;

  tactus_language_init ();

  application = tactus_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
