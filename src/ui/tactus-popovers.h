/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Keeps a scrolled panel still while one of its popovers is open. GTK 4.8 would scroll it to follow
 * the focus in the popover, which then moves too. A button that a key opens while it is out of view
 * is brought back first, or its popover could be off the screen. */
void tactus_popovers_init (void);
