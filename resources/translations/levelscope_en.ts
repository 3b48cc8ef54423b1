<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Bubble</name>
    <message numerus="yes">
        <source>%Ln shot(s)</source>
        <translation>
            <numerusform>%Ln shot</numerusform>
            <numerusform>%Ln shots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bubble(s) would be cut off</source>
        <translation>
            <numerusform>%Ln bubble would be cut off</numerusform>
            <numerusform>%Ln bubbles would be cut off</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PreviewDialog</name>
    <message numerus="yes">
        <source>%Ln bubble(s) in %1 of the colours will replace the board. A wider board shows more detail.</source>
        <translation>
            <numerusform>%Ln bubble in %1 of the colours will replace the board. A wider board shows more detail.</numerusform>
            <numerusform>%Ln bubbles in %1 of the colours will replace the board. A wider board shows more detail.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SelectionEditor</name>
    <message numerus="yes">
        <source>%Ln bubble(s) cut off. Undo, or move the selection back in, to lose none.</source>
        <translation>
            <numerusform>%Ln bubble cut off. Undo, or move the selection back in, to lose none.</numerusform>
            <numerusform>%Ln bubbles cut off. Undo, or move the selection back in, to lose none.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>levelscope::Recovery</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>levelscope::StartPage</name>
    <message numerus="yes">
        <source>%n sample level(s)</source>
        <translation>
            <numerusform>%n sample level</numerusform>
            <numerusform>%n sample levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>levelscope::bubble::BubbleCommands</name>
    <message numerus="yes">
        <source>%Ln bubble(s) copied as rows of text.</source>
        <translation>
            <numerusform>%Ln bubble copied as rows of text.</numerusform>
            <numerusform>%Ln bubbles copied as rows of text.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>levelscope::tiles::FillDialog</name>
    <message numerus="yes">
        <source>%n note(s) from %1 up to %2, %3 a second.</source>
        <translation>
            <numerusform>%n note from %1 up to %2, %3 a second.</numerusform>
            <numerusform>%n notes from %1 up to %2, %3 a second.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They replace %n note(s).</source>
        <translation>
            <numerusform>They replace %n note.</numerusform>
            <numerusform>They replace %n notes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>levelscope::tiles::TempoDialog</name>
    <message numerus="yes">
        <source>One steady tempo will replace the map and its %n change(s).</source>
        <translation>
            <numerusform>One steady tempo will replace the map and its %n change.</numerusform>
            <numerusform>One steady tempo will replace the map and its %n changes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>levelscope::tiles::TilesEditor</name>
    <message numerus="yes">
        <source>Replaced %n note(s).</source>
        <translation>
            <numerusform>Replaced %n note.</numerusform>
            <numerusform>Replaced %n notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n note(s). Paste puts them at the cursor.</source>
        <translation>
            <numerusform>Copied %n note. Paste puts them at the cursor.</numerusform>
            <numerusform>Copied %n notes. Paste puts them at the cursor.</numerusform>
        </translation>
    </message>
</context>
</TS>
