<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Bot</name>
    <message>
        <source>Novice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Bubble</name>
    <message>
        <source>Lose line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S swaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 bubble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 bubbles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would be cut off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BubbleOverlays</name>
    <message>
        <source>Ceiling queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot swaps first: these scores are for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aims into %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, front first:
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BubbleStage</name>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shots left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Descends in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of 3 stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim with the mouse or ← → (Shift for tenths of a degree). Click or Space fires. S or a right click swaps, if the level allows.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChartPainter</name>
    <message>
        <source>Tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 beats</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DensityGraph</name>
    <message>
        <source>Density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>peak %1/s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>%1% won</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ErrorGauge</name>
    <message>
        <source>sharp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steady</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean %1 ms: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No errors yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempo %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FishGestures</name>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter Fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Population</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint Reef</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase Reef</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FishOverlays</name>
    <message>
        <source>Cut down for the crowd: %1 marks are not drawn. Zoom in for the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quadtree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlaps: %L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FishStage</name>
    <message>
        <source>Earlier player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut down for the crowd: only some of the earlier run&apos;s fish are drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer with the mouse, the arrows or W A S D. Eat what glows green; keep clear of red spikes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FruitEffects</name>
    <message>
        <source>%1 fruit combo  +%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bomb!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FruitOverlays</name>
    <message>
        <source>Closest points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each fruit, the closest point of this frame&apos;s swipe, or else of the best one; its distance, and the verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closest point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bomb touched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line through each pair of centres. Step with [ and ] to see each one&apos;s points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy&apos;s best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best stretch of each line that grazes two edges. Step with [ and ] to see each one&apos;s points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact&apos;s best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two planners&apos; swipes next to each other. To stop where they differ, add the breakpoint “Greedy falls short”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left uncut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arcs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole path of each throw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut down for the crowd: only a sample of the lines was tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best swipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ruled out by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut down for the crowd: distances are drawn for the nearest %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy %1, %2 short</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FruitStage</name>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fruit cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To come</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag across the fruit to slice it. Several in one stroke score a combo; keep clear of the bombs.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GenerateDialog</name>
    <message>
        <source>Generate Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Win rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the &amp;bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each level is drawn at random, then adjusted until the bot wins it at this rate. The same seed makes the same levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mirror left to right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add to the open pack</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Heat</name>
    <message>
        <source>seldom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>most often</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Earlier run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier run, where it differs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Playfield</name>
    <message>
        <source>COMBO  ×%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PERFECT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GOOD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MISS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no note there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>let go early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>late</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PreviewDialog</name>
    <message>
        <source>Resize Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep bubbles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every bubble fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not every bubble fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap Two Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within the selection. With none, on the whole board and in the queue and palette.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace a Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2 of the colours will replace the board. A wider board shows more detail.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>“%1” already exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Level won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No note was hit, so there are no errors to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%2 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On average %1, with a spread of %2 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If every chart leans this way, calibrate the latency. If only this one does, check its offset.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SelectionEditor</name>
    <message>
        <source>Select some bubbles first, with one of the selection tools or Select All.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cut off. Undo, or move the selection back in, to keep them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc cancels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return cuts, Esc cancels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SkillsDialog</name>
    <message>
        <source>Bot Skills: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These numbers are kept on this computer and used for every level of the game. The perfect bot makes no errors.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TilesOverlays</name>
    <message>
        <source>Taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judged already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not the earliest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judgement windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note whose foot is inside a band would get that judgement from a tap now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taps and their candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each lane&apos;s last tap, the notes that it looked at, and why it took one or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lanes that each row could have had, and the rule that struck out each other. In endless mode, or where the level asks for the generator&apos;s rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same lane again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Third on a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adaptive speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last errors with their outliers, and the change of speed or tempo that followed. In endless mode, or where the level has adaptive speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error that counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates of the tap at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error, ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>±%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealing note %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%2 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap in lane %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TilesStage</name>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last life went at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An accuracy of %1 passes the %2 needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An accuracy of %1 is short of the %2 needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D F J K or a click taps a lane; keep it down for a hold.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TimelinePainter</name>
    <message>
        <source>To plot a value, click the chart beside it in the Inspector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is recorded yet. Press P to play, or Page Down to run to the first event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First difference</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Typist</name>
    <message>
        <source>That was the last cell above the lose line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a kind of bubble. Esc leaves the typing tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a row, such as RRGG.BBY</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>{}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would not open again: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would not be read back as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levelscope uses the name “{}” itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is &apos;{}&apos;, expected {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no whole version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder cannot be written to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged, or from a newer Levelscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds &apos;{}&apos;, expected {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from {} to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from 0 to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text made of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, each {}, smallest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, each {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is {}, expected {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below the top, rows come and go in pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board holds at most {} rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard deviation of its aim. The larger it is, the more it prefers easy shots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foresight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 sees what a shot pops. 1 also sees what falls, and swaps. 2 also plans for the next bubble.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level is empty of coloured bubbles, so there is nothing to clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} past the lose line; raise the height to {} or erase them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} bubble starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} bubbles start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} from nothing and will fall at the first pop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} bubble hangs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} bubbles hang</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue never supplies {} within the shot limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue never supplies {}, nor does the palette while its own colours last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bubble is marked for the goal, so the level is won by clearing every colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ceiling has no bubble for the goal, so the level is won by clearing every colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Clearing the Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal counts to {}, but the level has only {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for All of Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} marked, but the goal is not &quot;marked&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} bubble is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} bubbles are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Them the Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} can never be freed, being fixed to the ceiling by stone in a level with no bomb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} marked stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} marked stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmark Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three stars take {} points, but no game here can score more than {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} bubble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} bubbles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shot, as this level&apos;s rules do not allow &quot;swap&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an angle from {} to {} in whole tenths of a degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: row {} of &quot;rows&quot; {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: row {} of &quot;rows&quot; has {} cells, expected at most {}{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells in an unshifted row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playable rows above the lose line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which rows, counted from 0, sit half a cell to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>odd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shifted rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short rows hold one cell fewer; full rows make the board half a cell wider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first bubbles fired, in order: R G B Y P O W K, * for a bomb, ? for a rainbow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random cells take these colours. After the queue, so do shots, while any of them is on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest group that pops, the new bubble included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shot stops this near a bubble&apos;s centre, in diameters. Lower values let it through tighter gaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flattest shot allowed, to either side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level is lost after this many shots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Descend every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ceiling comes down a row after this many shots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diameters a frame. It never changes where a shot lands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pop points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each bubble popped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each bubble that falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board scrolls to keep this many empty rows between the lowest bubble and the launcher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scrolling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player may swap the loaded bubble with the next one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear every colour, clear the bubbles of the ceiling row, or free the marked bubbles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the ceiling&apos;s or the marked bubbles must pop or fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scores at which a win earns one, two and three stars. With all at 0 there are no stars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fired at {}°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shot at {}° settled in {}: {} popped, {} dropped, score {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} popped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} fell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ceiling came down, leaving {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swapped, which loads {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} freed, making {} of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shot bounced off a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {} bubble in {} popped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {} bubble in {} fell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}; {} is loaded, then {}. A shot can reach {}:
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{:.1f}° to {:.1f}°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot ranks the cells for {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the bot would do with {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap: {} can score {}, against {}. Its cells follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No swap: {} can score only {}, against {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap: load {}, with {} next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free {}, making {} of the {} needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the launcher up {}, leaving a gap of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the launcher down {}, leaving a gap of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} {}: score {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reached from {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose {}: aim {:.1f}°, the middle of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire {} at {:.1f}°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fly from {} to {} along the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test {}: passes at {}, beyond {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test {}: {} ahead, not in this frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test {}: touches after {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce off the wall at {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit {} at {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit the ceiling at {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to the nearest empty cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is {} away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settle {} in {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match search for {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ceiling search from row 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dequeue {} at depth {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the queue with {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enqueue {}, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip {}: {} does not match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip {}: seen already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue empty: {} of {} hang on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue empty: a group of {} pops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue empty: a group of {} stays, as {} are needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bomb in {} goes off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blast {}, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pop {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop {}, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pop {}, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score {} for {} popped and {} dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the ceiling, leaving {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load {}, with {} next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot did not consider it, because no shot can settle here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot chose it: it {}, and nothing beats its score of {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot passed it over: it ties with {} at {}, and ties go to the higher cell, then the left one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot passed it over: it {} (score {}), while {} {} (score {}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shot misses it, passing {} from its centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in the shot&apos;s way, {} ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shot reached it in this frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shot did not settle here: it stopped {} away, and another cell won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not pop: it is {}, and the search was for {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not pop, as no match from {} reached it, nor fall, as it is {} from row 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing popped here: no chain of {} joins it to the shot in {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It popped as one of {} in the {} group of the shot in {}; {} are needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not pop: its {} group has only {} of the {} needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bomb was set off by the shot in {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It popped in the blast of the bomb in {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fell: once the shot in {} had popped {}, no chain joined it to the ceiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>would lose the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pops {}, drops {} and frees {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pops {} and drops {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pops {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sets up a group of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no coloured bubble is left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ceiling is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the marked bubbles are free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bubble rests past the lose line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no shots are left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is longer than {} rows of {} cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text has more than {} rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text holds no rows of bubbles, such as &quot;R G . B&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text has {} rows, expected at most {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {} {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {} has {} cells, expected at most {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rows hold no bubbles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds a stray &apos;{}&apos;, expected it only once after a bubble, which it marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: any event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard deviation of the way that it steers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From seeing to steering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often it looks and changes course.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far ahead it leads its prey and swerves from predators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow on the {}, and keep clear of the hunters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the Player Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Small Fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the Goal to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the Time Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trim to the World</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Them Swimming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: &quot;populations&quot; {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the world&apos;s left edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the world&apos;s top edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its diameter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays put</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far it looks for prey and threats, when hunting or fleeing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width and height, in pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift straight, wander, school with its kind, patrol a drawn path, flee what can eat it, or hunt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the eye alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way it faces at first, counter-clockwise from the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown in the growth bar and the debugger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many arrive, and the most that respawning keeps alive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range of diameters, in pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range of speeds, in pixels a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where they appear: x and y, then width and height. They may swim anywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When they appear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Respawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How quickly eaten fish are replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannibal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether they eat each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win by reaching a size, or by staying alive for a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>survive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size that wins, if the goal is a size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twice the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survive for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time that wins, if the goal is to survive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level is lost if it is not won by then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eats under</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fish eats those under this share of its own size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fish grows by this share of its prey&apos;s size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} overlapping pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} overlapping pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} overlaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} meal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} meals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reef tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side of one square of reef.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a chart has more than the limit of {} notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a chart has more than the limit of {} tempo events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file holds more than the limit of {} levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not WAV, Ogg, FLAC or MP3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: the pack has more than the limit of {} levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: a level has more than the limit of {} rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: row {} is too long, expected at most {} cells (rows hold 8 and 7 in turn)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: &apos;{}&apos; is not a Frozen Bubble cell, expected - or a number from 0 to 7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} holds only {} levels, and there is none to export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the chart has no notes, so a MIDI file of it would hold nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the piece is longer than the limit of {} beats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the piece is longer than the limit of {} ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the MIDI file holds no notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no track is chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} ends too soon; is it truncated or corrupt?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is corrupt: a variable-length number is longer than four bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a MIDI file, expected it to begin with &apos;MThd&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the MIDI type is {}, expected 0, 1 or 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the MIDI division has {} SMPTE frames a second, expected 24, 25, 29 or 30</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the MIDI division is 0 ticks, expected at least 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is corrupt: data comes before any status byte</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tracks hold more than the limit of {} notes in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is longer than the limit of {} minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loading was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged after {:.1f} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be unpacked: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file in {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no permission to read it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged, or is not WAV, Ogg, FLAC or MP3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its sample rate is {} Hz; expected {} to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not give its length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no [HitObjects] section, as an osu!mania chart has; is the file cut short?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: &apos;{}&apos; does not begin an osu!mania chart, expected &apos;osu file format v14&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the archive holds no .osu file, expected an osu!mania set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the set has no four-key osu!mania chart; {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos;: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the extension &apos;.{}&apos; is not a supported format, expected .{}, or none for a Frozen Bubble pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is {}, not the {} that its name promises; give it the extension .{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a {} can be imported but not exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos;, which goes beside it, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no #NOTES tag, expected a StepMania file with a dance-single chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no dance-single chart, only {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: #OFFSET is &apos;{}&apos;, expected seconds with a decimal point, such as -0.250</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: #{} holds &apos;{}&apos;, expected beat=value with decimal points, such as 4.000=0.500</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: #NOTES has {}, expected type:description:difficulty:meter:radar:rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the charts have more than the limit of {} tempo events in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a chart is longer than the limit of {} beats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be saved: it would pass the limit of {} MiB and not open again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder, expected a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the limit of {} MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}; save the file as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be saved: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this begins with &apos;{}&apos;, expected a Tiled map&apos;s XML or JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map lists it twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} different tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} different tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more properties than the limit of {} keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;data&quot; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file holds more than the limit of {} values, and a board has at most 256 columns and 1024 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; is &apos;{}&apos;, expected {} or {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cell is &apos;{}&apos;, expected a tile&apos;s number from 0 to 4294967295</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; is missing, expected a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; is &apos;{}&apos;, expected a whole number from {} to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;orientation&quot; is missing, expected hexagonal or staggered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map spans more than the limit of {} columns{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map spans more than the limit of {} rows{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map has more than the limit of {} tilesets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nesting is deeper than the limit of {} levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data unpacks to more than the limit of {} MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the encoding is &apos;{}&apos;, expected csv or base64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data is not base64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the compression is &apos;{}&apos;, expected zlib, gzip, zstd or none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data ends in the middle of a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data holds {}, expected {} for its size of {} by {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layer &apos;{}&apos;: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the property &apos;{}&apos; is &apos;{}&apos;, expected JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the map&apos;s properties, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends before its XML does; is it cut short?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid XML: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file declares XML entities, which Tiled never writes and which can expand past any limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this XML holds a &lt;{}&gt;, expected a Tiled &lt;{}&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the zlib or gzip data is corrupt: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the zstd data is corrupt: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the zstd data is corrupt: it ends too soon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a whole ZIP archive, as an osu!mania set is: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with &apos;{}&apos; the archive unpacks to more than the limit of {} MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; cannot be unpacked: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is corrupt: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is corrupt: it does not unpack to its stated size of {} bytes (the limit is {} MiB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be packed: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be packed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error of aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far each end of a swipe strays. Its timing errs in proportion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a fruit is on the screen before the bot can swipe at it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swipes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that it makes in a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far ahead it follows the fruit in sight, to wait for a better combo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} swipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} swipes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fruit dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} (frame {})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} and {} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no fruit to cut. Add a throw, or turn on random waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some fruit never comes on screen: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bomb never comes on screen: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bomb never leaves, so the level does not end: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some fruit cannot be cut without touching a bomb: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target score is {}, but all the fruit could give at most {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the Perfect Bot&apos;s Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random waves never run out, so without a target score the level cannot be won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a Target of 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} fruit of the first {} random waves never come on screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} and waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: &quot;waves&quot; {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>banana</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bomb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A swipe cuts it by coming this near to its centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} {} of wave {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thrown at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame in which it is at its starting place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A banana adds 1 point and a watermelon 2. A bomb spoils the stroke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it starts, from the screen&apos;s left edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it starts, from the screen&apos;s top edge. The bottom is at 600.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels a frame, to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels a frame at first. A throw upward is negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has the &quot;count&quot; [{}], expected whole numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has the &quot;mix&quot; [0, 0, 0, 0], expected at least one share above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throws fruit drawn from the seed, beside any placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From one wave to the next. The first is at frame 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many a wave throws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most in the air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wave throws only while fewer than this are in the air.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where they start, from the screen&apos;s left edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where they start, from the screen&apos;s top edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels a frame at first. Upward is negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shares of apples, bananas, watermelons and bombs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dropped fruit costs one, and so does a stroke that touches a bomb.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score that wins. Without one, the player must outlast the throws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether touching a bomb costs a life, or ends the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>life</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to the downward speed each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A swipe {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} was cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} was touched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} was dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} was thrown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy found {} of the {} to be had</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} in the air, {} on the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot be cut: its centre is off the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {}, at {} px from the closest point {} with a radius of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody swipes. The best swipe would be {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swipe {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stroke is dragged {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither planner has a safe cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both planners find {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy falls short: {} of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>throw {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play goes on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target score was reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every throw is gone, with a life left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last life was lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bomb was touched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fruit ran out short of the target score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sample of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: nothing to cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: no safe cut among {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {} for {} fruit {}, the best of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stroke touched a bomb, and scores nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stroke cut {} fruit for {}, making {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>touched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>through {} and {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grazing {} and {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a touch on {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along the top of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>through where a bomb&apos;s edge crosses {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from {} to where a bomb&apos;s edge crosses {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ruled out by {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, stopping short of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, best yet: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is dropped uncut, which costs a life</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} goes off, which ends the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} goes off, which costs a life</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy: lines through two centres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact: lines that graze two edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut down for the crowd: of the later candidates, only the better ones are listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is in the air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the {} in the air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} leaves the screen, which costs nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is thrown from {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level ends. {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the best swipe, {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It rules out {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} candidate line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} candidate lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown in the pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the level teaches, or a note to yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words to find the level by, between commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides everything random. The same seed and inputs give the same game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: the key &quot;{}&quot; is repeated, and saving would lose one of its values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: an object has more than the limit of {} keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: the file ends before its JSON does; is it cut short?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: JSON has no comments, and saving would lose this one; move it into a &quot;description&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: a comma stands before the closing &apos;{}&apos;, expected one more value or no comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: not valid JSON at &apos;{}&apos;: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: &quot;{}&quot; has more than the limit of {} entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: nesting is deeper than the limit of {} levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: holds a NUL character, expected JSON text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: the value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: &quot;{}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>further unknown keys are kept without a warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not a known key, so it is kept but has no effect{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is {}, expected {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (keys are lower case, and this has &quot;{}&quot;)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: &quot;{}&quot; is missing, expected {}{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; did you mean to put it in &quot;{}&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; did you mean &quot;{}&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: &quot;{}&quot; is not an input of this game, expected {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object with one {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: &quot;format&quot; is {}, which is newer than the {} that this Levelscope reads; please update it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level {}, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a Tiled map, expected a Levelscope level or pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a recording, expected a level or pack; give it the extension .levelrun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be saved, as it would not open again: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text of 8 hexadecimal digits a frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: &quot;hashes&quot; holds {}, expected {}: one for the start and one after each frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a recording; `run --record` and the debugger make those</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lane, from the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counted from 0, such as 12, 12.5 or 12 1/3. Empty keeps the note at its time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the start of the music.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long it is held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a beat, such as 12, 12.5 or 12 1/3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deviation of its taps in a calm passage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It taps a tile no sooner than this after the tile comes into sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taps a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this many notes a second its error doubles. No lane goes faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes that it keeps in mind. With more in its reaction time, it misreads lanes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} taps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the note in lane {} at {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {}, the first in lane {} at {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart has no notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacked on another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the Spares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside a hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held to an end that is not after the head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Them Taps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off the beat grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to 1/48</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past the music&apos;s end of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut Them Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the music begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The music file &apos;{}&apos; is not there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the lane of the row before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Third in a row on one side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a row that has a tile already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The perfect window of {} ms is wider than the good one of {} ms, which is the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>endless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>endless, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MIDI note that the piano plays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sound file, relative to the pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the song.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who made the music.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who made the chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name in other games, such as Hard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own number for the difficulty, as StepMania shows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the music. Notes after it are listed as problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each miss costs one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of a perfect run&apos;s points that wins, before the multiplier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels a frame. It never changes when a note is hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play rows from the generator in place of the notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adaptive speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll faster for a precise player. Auto is on in endless mode alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generator&apos;s rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List a repeated lane, or three in a row on one side, as a problem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points before the multiplier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combo step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The multiplier rises by one with each so many hits in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tile is shorter where it must clear the next in its lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After so many the run ends, and can be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempo range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misses and combos take the tempo no further than these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits to rise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tempo rises with each so many hits of a combo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many errors are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mean error under these is sharp, steady or fair. Any more is loose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sharp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steady</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed gained when sharp or steady, and lost when loose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far loose, steady and sharp play take the speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outliers from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With fewer errors than this, none is dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outlier beyond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deviations from the mean of the other errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>σ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>judged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect: note {} in lane {}, {}; combo {:.0f}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good: note {} in lane {}, {}; combo {:.0f}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss: a tap in lane {} at {} found no note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss: note {} in lane {} was left behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss: note {} in lane {} was let go early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tempo went from {} to {} BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed went from {} to {}, for a mean error of {} ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hold of note {} in lane {} was kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The generator dealt note {} in lane {}, for {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frame runs from {} to {} ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap in lane {} at {} ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note {} is taken ({}): it is the earliest unjudged within {} ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note {} is passed over ({}): it has been judged already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note {} is in reach too ({}), but the earlier note comes first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note {} is out of reach: the tap is {}, and the limit is {} ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane {} is let go at {} ms, with no hold under way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane {} is let go {} ms before the end of note {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note {} in lane {} is now more than {} ms behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hold of note {} is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect: {}, within {} ms. Combo {} scores {} × {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good: {}, beyond {} ms. Combo {} scores {} × {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss: no unjudged note of this lane is within {} ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss: no tap took it within {} ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss: the hold was let go more than {} ms early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It costs a life</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The combo of {} ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adaptive speed weighs {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adaptive speed weighs {}, too few to tell an outlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} ms is dropped as an outlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} ms counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {}σ from the others&apos; mean of {} ms, σ being {} ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean of {} ms is {} or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean of {} ms is under {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the speed goes from {} to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the speed stays at {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the speed of {} has reached its limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tempo of {} BPM has reached its limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The miss takes the tempo from {} to {} BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The combo takes the tempo from {} to {} BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The generator deals note {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane {} is a candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane {} is struck out: the row before is in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane {} is struck out: it would be the third in a row on its side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane {} is drawn, for {} ms at {} BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: no life is left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won: an accuracy of {} passes the {} needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: an accuracy of {} is short of the {} needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} ms early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} ms late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bubble lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fish lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fruit lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles lessons</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope</name>
    <message>
        <source>Break on Any Event of This</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Was</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::Breakpoints</name>
    <message>
        <source>Breakpoint set on “%1”. F8 continues to it, Shift+F8 goes back to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped at frame %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No breakpoint is set. Add one in the Breakpoints tab, or select a thing and press F9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No breakpoint was hit before the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No breakpoint was hit back to the start.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::BreakpointsPanel</name>
    <message>
        <source>Remove the Breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break when</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F8 continues to the next breakpoint, and Shift+F8 goes back to the last. Select a thing on the canvas to break on it or on its fields.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::CommandPalette</name>
    <message>
        <source>Type a command, or the name of a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has that name. Try fewer letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, not now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to level %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::CustomPropertyList</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of a new custom property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value of a new custom property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text, a number, true or false, or any JSON. Put quotes around a number to make it text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data for your own game, saved with the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 more are kept in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a property needs a name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::DebugCommands</name>
    <message>
        <source>Save Recor&amp;ding…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;View as PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;Frames as PNGs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause or Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bot Plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Take Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to a Breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Backward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue to a Breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmark This Frame…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Back Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back a Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward a Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break on the Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name for frame %1 (leave it empty to remove the bookmark):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::DifficultyPanel</name>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bot: %L2 of %L3 levels rated…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on Rating ▸ Rate While Editing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add levels to the pack to see its difficulty curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bot; higher is harder. No spikes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bot; higher is harder. ▲ Spikes: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not rated yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::DiskBanner</name>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the file&apos;s version. Undo brings yours back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on editing. The next save will replace the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the file again where it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your version under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has been moved or deleted. Your work is still open here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed “%1”, which you have edited here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed the file, and it cannot be read. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::DiskWatch</name>
    <message>
        <source>Reload from Disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reloaded %1, which another program changed. Undo takes that back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was reloaded with warnings.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::Document</name>
    <message>
        <source>A pack holds at most %L1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pack keeps at least one level.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::DocumentTabs</name>
    <message>
        <source>Not saved yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::EditorControls</name>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::FileCommands</name>
    <message>
        <source>Levels, packs and recordings (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 opened with warnings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was open last time, but did not open again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported %1 as a new pack; saving will not touch the original.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save “%1” before closing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you have not saved will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An export is still running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you quit now, it may be left unfinished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::HistoryPanel</name>
    <message>
        <source>As opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  ·  saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each edit to this pack is listed here. Click one to go back or forward to it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is dropped or changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 levels; the first has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to import</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::InspectorPanel</name>
    <message>
        <source>Click anything on the canvas to see its fields, its history, and why it fared as it did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has happened to it so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::Manual</name>
    <message>
        <source>Levelscope Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::Menus</name>
    <message>
        <source>Main</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;ating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play From &amp;Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit &amp;Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Levelscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Levelscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levelscope %1

A level editor and visual debugger for arcade games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::MidiDialog</name>
    <message>
        <source>Tick the tracks to play. Notes that start together become one tap, in a lane that follows the melody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10 (drums)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Thin the notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every note is kept. Set a gap to make the chart easier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes stay at least %1 ms apart: at most %2 a second.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::Modes</name>
    <message>
        <source>Your last run, replayed on the edited level. Press %1 for a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a level, a pack or a recording here to open it. %1 finds any command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 debugs, %2 returns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pauses, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pauses or resumes, %2 switches between you and the bot, %3 restarts, %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step a frame with %1 and %2   Step inside it with %3 and %4   Jump to an event with %5 and %6   Click a thing to inspect it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::PackCommands</name>
    <message>
        <source>%1 Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %L2 Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cop&amp;y Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Level &amp;Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Level &amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move Level To…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A New Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the level. Paste it into any pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied %L1 levels. Paste them into any pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied to the end of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New place, from 1 to %L1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Level of &amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy to Pack</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::PackModel</name>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::PackPanel</name>
    <message>
        <source>Name this pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by name or #tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a level of any game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %L2 selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Pack</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::PackSaver</name>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was saved with warnings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwriting it will lose that change. Save As keeps both versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing on disk was changed, and your work is still open here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was exported, but not all of it fits the format.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::PackView</name>
    <message>
        <source>No level has that name or tag. Clear the filter to see them all.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::Panels</name>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What If</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PACK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STEPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OVERLAYS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::Playhead</name>
    <message>
        <source>Replaying the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeking frame %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::ProblemsPanel</name>
    <message>
        <source>No problems found. Choose Play to try this level, or Debug to step through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::PropertyPanel</name>
    <message>
        <source>The selected levels differ in this. Click to give them all the value shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes apply to all %L1 selected levels. ≠ marks where they differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not changed: %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level went from %1 to %2. Undo takes that back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2 Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not done, as the pack changed meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::RateBar</name>
    <message>
        <source>Not rated yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins %1 of %L2 games; 95% interval %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest edit changed that by %1 points, on the same seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest edit changed that by %1 points, which may be chance.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::RatingCommands</name>
    <message>
        <source>&amp;Solve Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tune Level…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;ort by Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Ratings as &amp;CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Difficulty Curve as &amp;PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Generate Levels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bot Skills…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rate While Editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bots have stopped, as what they were working on has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on seed %2: won in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on seed %2: lost after %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on seed %2: capped after %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaying the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No winning run was found. The search is not exhaustive, so there may be one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved in %1. K plays the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wanted win rate for the %1 bot, in percent:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuning toward %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuning came no nearer to %1 than %2. The level needs a larger change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuned to %1. Undo takes it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is at %1 already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 comes nearest: the bot wins %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars at %L1, %L2 and %L3 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generating levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not every level came near the wanted win rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rating the pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack already runs from easiest to hardest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the %1 bot wins each level, with 95% intervals. Higher is harder; ▲ marks a spike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::RatingPanel</name>
    <message>
        <source>Rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens the game with the median number of moves in the debugger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typical Win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typical Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searches for a short winning run on the level&apos;s seed, and opens it in the debugger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wanted rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the limit that comes nearest to the wanted win rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives three stars to the wanted share of wins, two to half of the rest, and one to all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjusts the level toward the wanted win rate, as one edit that you can undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid bars are wins, and outlined ones the other games. Click one to step through such a game in the debugger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a bar to set that limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bots are playing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on Rating ▸ Rate While Editing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won %L2 of %L3 games, so its rate is %4 with 95% confidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 capped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean %L1  ·  ■ won  □ not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2: %3 won, %4 not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win rate by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bot does not win under any limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2: wins %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::Recovery</name>
    <message>
        <source>Unsaved work would not survive a crash just now, so save often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recovery file in %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some unsaved work could not be recovered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levelscope ended before this work was saved:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovering opens it here. Your files are not touched until you save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 recovered</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::RunExports</name>
    <message>
        <source>The file could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording (*.%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame-%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each frame becomes a numbered PNG of the present view, with its overlays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported frames %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::RunScene</name>
    <message>
        <source>Step back with , or Page Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R restarts  ·  F6 steps back through it  ·  Esc edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P resumes  ·  F6 debugs  ·  Esc edits</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::Session</name>
    <message>
        <source>First mismatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This recording no longer plays as it did: frame %1 is the first that differs. It is bookmarked.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::ShortcutsDialog</name>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reassign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click here and press a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  (changed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is taken by %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design a level, play it, and step through why it went that way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate Levels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New %1 level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sample levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that you open or save will be listed here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::StepsPanel</name>
    <message>
        <source>Steps of this frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 as a whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the %1 about %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run is over. Press , to go back a frame, or Page Up for the last event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press ] to go through this frame a step at a time, or choose a row.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::TiledDialog</name>
    <message>
        <source>Each tile becomes a kind of bubble. To change one, select it and click a kind, or press the kind&apos;s letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::TimelinePanel</name>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed of play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 of %2  ·  %3 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to scrub. The wheel zooms, and a middle drag pans. Double-click to bookmark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmark Frame %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Plotting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Whole Run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::WhatIfPanel</name>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press T to take over from this frame. Or change a property, or press L and edit the level: the same inputs replay to this frame.

The run as it was stays as a ghost, and what differs is listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing the two runs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edit changed the start. Play first goes differently at frame %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edit changed the start, but the same events happen throughout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two runs first differ at frame %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two runs are the same, as far as both go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No field differs at frame %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields that differ at frame %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first of the fields that differ at frame %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go There</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo Branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop Ghost</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::Workspace</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::bubble</name>
    <message>
        <source>Flight path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shot&apos;s way, this frame&apos;s piece of it, and the point where it stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collision candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bubbles tested in this frame. A number is how near the shot passes, or how far it has to go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested, in the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The empty cells around the bubble hit, each with its distance from the contact point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty, with distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth-first from the new bubble through its colour and rainbows, then any blast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visited, with depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blasted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ceiling search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth-first from row 0 after a pop. What it does not reach falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not reached: falls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot&apos;s choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every reachable cell with its score. The dial at the launcher shows the aims into each; select a cell to see its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen cell and aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected cell&apos;s aims</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::bubble::BoardCommands</name>
    <message>
        <source>Show What a Pop &amp;Drops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show First-Shot Reac&amp;h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mirror While Painting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror the &amp;Left Half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror the &amp;Right Half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint a Random Mi&amp;x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Flip Horizontally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate 60° Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate 60° Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;colour Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Swap Two Colours…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste in Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep as a Stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Insert Two Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove T&amp;wo Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a Row at the Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Top Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the T&amp;op Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Top Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resi&amp;ze Board…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Trace a Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace a Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours of the Mix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert or Remove Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selection holds no bubbles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 copied as rows of text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was pasted: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines left out as not being rows: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bubble is in row %1 or below. Point at a row, or click it, first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inserted at row %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed from row %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height is now %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::bubble::BubbleEditor</name>
    <message>
        <source>Shift adds to a selection, Ctrl takes from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag or arrows move it, X and Y flip, Z turns, a swatch recolours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint. Right-click picks a kind, right-drag picks up a stamp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to stamp. X and Y flip it, Z turns it, Esc puts it down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to empty cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to repaint a connected region of one kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from end to end. Shift keeps it straight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag out from the centre. Shift makes it a ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R G B Y P O W K # * ? % or a dot fill a cell, ! marks it. Return starts a row, Esc ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a bubble to paint with its kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw around cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a connected group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click for all of a kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark or unmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a colour with 1 to 8, then drag here to paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::bubble::ForesightView</name>
    <message>
        <source>Pops %L1, drops %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under the pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would pop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under 2° of aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, reached at %L1° to %L2°</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::bubble::StampPanel</name>
    <message>
        <source>No stamps yet. Right-drag over some bubbles, or select them, then click + to keep them here for any level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-drag over some bubbles, or select them, first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library takes stamps of up to %L1 cells and %2 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamp %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept as “Stamp %1” in the Stamps panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stamp will last only until you quit: %1 could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was deleted. It is still on the brush, should you want to keep it again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::fish</name>
    <message>
        <source>Eats under %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells or nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid&apos;s occupied cells, or the quadtree&apos;s nodes, each with the number of fish that it holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell, with fish count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pairs that the chosen method tests, against those that really overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested, no overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eaten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many pairs each of the three methods tests in this frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sight and prey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the selected hunter sees, or else what the bot would. The Inspector lists every score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prey, with score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk corridor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way to the prey being weighed, and the larger fish near enough to it to count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threat&apos;s reach, risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search for a way round a reef.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* frontier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot&apos;s Prey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its Prey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>own kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too big</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 more fish are out of sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut down for the crowd: %1 of the %2 in sight are listed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::fish::FishEditor</name>
    <message>
        <source>Duplicate the Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Population</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag a box to select; drag to move, or a grip to resize. Arrows nudge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place a fish, or drag to give it a size and a heading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to scatter fish. The brush&apos;s size and behaviour are in Properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Population</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag out the region where a new population appears.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reef</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint reef; the right button clears it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patrol Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a fish or a population, then click its waypoints. Drag one to move it; right-click removes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over placed fish and reef.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 populations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fish %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level holds at most %L1 fish and %L2 populations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Population</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no fish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select some fish or a population first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press R and drag out a population, or B to place a single fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, size %2  ·  %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::fish::PopulationPanel</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Respawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No populations yet. Press R and drag out a region, or click + to fill the whole world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Populations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::fish::SizeHistogram</name>
    <message>
        <source>Histogram of sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fish by size at the start. Green can be eaten, red can eat the player. Both axes are compressed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edible under %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::fruit::FruitCommands</name>
    <message>
        <source>Turn Random Waves into Throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Waves into Throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Best Swipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat Throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak Together at the Cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Throws Together in Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread Throws Out in Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw a Frame Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw a Frame Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Mirror Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview the Throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor Back a Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor On a Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::fruit::FruitEditor</name>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a throw&apos;s peak ◆ or launch point ▲ to reshape its arc, or its body to move it. Drag a box for several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where it should peak; the timeline&apos;s cursor says when. Then drag its peak ◆ or launch point ▲.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to spread throws from one launch point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click for throws that peak together in a level row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click for throws from both sides that line up as they cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bomb Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click for a row of fruit behind a screen of bombs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over throws. The right button does this with any tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was added: a level holds at most %1 throws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes until frame %1 to climb that high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut Throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no throws: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase Throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reshape Throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best swipe: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best swipe: at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peaks in frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where a fruit should peak. The timeline below says when.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, thrown in frame %2, peaks in %3  ·  %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::fruit::WaveTimeline</name>
    <message>
        <source>Wave timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag along the top to scrub. Drag throws to retime them, or a box to select them.
Double-click to add one. Ctrl+wheel zooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retime Throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best points
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag along the top to choose a moment, then click on the canvas.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::sound::CalibrationDialog</name>
    <message>
        <source>Tap here on each click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrate Latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start &amp;Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listen to the clicks, and press Space or any letter on each, or click the box. Each dot shows how late a tap was. The latency is kept for this computer, and changes no level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sound device is working. You can still type a latency.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap along: %1 of %2 taps so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured %1 ms, give or take %2. That is unsteady, so keep tapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured %1 ms, give or take %2. Save it, or keep tapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrate Latency…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::sound::Player</name>
    <message>
        <source>No sound device is working, so play is silent. Everything else works.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::sound::SongSource</name>
    <message>
        <source>The music cannot be played. %1. Everything else works without it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::tiles::ChartCommands</name>
    <message>
        <source>&amp;Listen from the Cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pla&amp;yback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Loop the Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Metronome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note &amp;Ticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Previous Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Next Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looping from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mirror Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resna&amp;p Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resnap Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill a Range…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N&amp;udge the Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10 ms &amp;Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10 ms &amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 ms E&amp;arlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 ms La&amp;ter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add at the &amp;Cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;Tempo Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;Warp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detect &amp;Tempo…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All notes now come %1 ms later in the music.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All notes now come %1 ms earlier in the music.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach Mu&amp;sic…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music (*.wav *.ogg *.oga *.opus *.flac *.mp3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attached %1. Detect Tempo fits the grid to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The music was not attached. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback speed, at the same pitch  (- and =)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detect Tempo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::tiles::ChartEditor</name>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or press 1–4 for a tap, drag for a hold, right-click to remove. Drag beside the lanes for a range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag a box to select; drag notes to move them, or a hold&apos;s end to resize it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag over notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to Whole Beats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to 1/%1 Beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and Right change the snap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart holds at most %L1 notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select some notes first: drag beside the lanes, or press Ctrl+A for all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied %1. Paste puts them at the cursor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy some notes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold of %1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No music attached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music unplayable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of the music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless mode is on, so play uses the generator in place of these notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press 1–4 to add a note, or F to fill some bars. Music attaches a song.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 selected</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::tiles::FillDialog</name>
    <message>
        <source>Fill a Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every 1/%1 beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% of the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;From beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Beats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from %2 up to %3, %4 a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They replace %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::tiles::TempoDialog</name>
    <message>
        <source>Detect Tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use This Tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twice the tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half the tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift ½ Beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For when the clicks fall between the beats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays from the cursor, with the metronome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap (T)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap on each beat. While listening, this also finds the offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One steady tempo will replace the map and its %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listening for the beat…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the music…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no music to measure. Attach some, or tap the tempo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No steady beat was found. Listen, and tap the tempo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the one that meets the waveform&apos;s peaks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap (T): %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::tiles::TempoModel</name>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to change it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a beat from 0 on, such as 16, 16.5 or 16 1/3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number from %L2 to %L3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>levelscope::tiles::TempoPanel</name>
    <message>
        <source>Tempo Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the Chosen Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempo map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the first beat comes in the music. Notes off the grid stay where they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the whole chart by 10 ms, or by 1 ms with Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a change in the table. The first tempo stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Tempo Changes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
