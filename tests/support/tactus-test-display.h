/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#define TACTUS_TEST_DISPLAY_WIDTH 1600
#define TACTUS_TEST_DISPLAY_HEIGHT 900

/* A private X server, session bus and home folder, and the means to run programs in them. */
typedef struct TactusTestDisplay TactusTestDisplay;

/* Marks the test as skipped and returns NULL if a tool is not installed. */
TactusTestDisplay *tactus_test_display_new (void);
void tactus_test_display_free (TactusTestDisplay *self);

const char *tactus_test_display_get_home (TactusTestDisplay *self);
GDBusConnection *tactus_test_display_get_bus (TactusTestDisplay *self);

/* For the programs that start from now on. */
void
tactus_test_display_set_variable (TactusTestDisplay *self, const char *name, const char *value);

/* Programs forget their settings when they end, unless this is called first. */
void tactus_test_display_keep_settings (TactusTestDisplay *self);

/* The program writes its standard error to the file @log, or to the test's if that is NULL. */
GSubprocess *
tactus_test_display_spawn (TactusTestDisplay *self, const char *const *argv, const char *log);

/* Runs a program to its end and says whether it succeeded. */
gboolean tactus_test_display_run (TactusTestDisplay *self, const char *const *argv);

/* Programs started after this serve AT-SPI on the same bus. Marks the test as skipped and returns
 * FALSE if the registry is not installed. */
gboolean tactus_test_display_enable_accessibility (TactusTestDisplay *self);
