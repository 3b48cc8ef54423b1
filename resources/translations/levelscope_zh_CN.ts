<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Bot</name>
    <message>
        <source>Novice</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>休闲</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
</context>
<context>
    <name>Bubble</name>
    <message>
        <source>Lose line</source>
        <translation>失败线</translation>
    </message>
    <message>
        <source>S swaps</source>
        <translation>S 交换</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message numerus="yes">
        <source>%Ln shot(s)</source>
        <translation>
            <numerusform>%Ln 发</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bubble(s) would be cut off</source>
        <translation>
            <numerusform>%Ln 个泡泡将被裁掉</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BubbleOverlays</name>
    <message>
        <source>The bot swaps first: these scores are for %1.</source>
        <translation>机器人会先交换：以下得分针对%1。</translation>
    </message>
    <message>
        <source>Aims into %1: %2</source>
        <translation>可落入 %1 的角度：%2</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Step through this frame to see each test and search.</source>
        <translation>逐步查看本帧，可看到每次检测和搜索。</translation>
    </message>
    <message>
        <source>Match queue, front first:
%1</source>
        <translation>匹配搜索队列（队首在前）：
%1</translation>
    </message>
    <message>
        <source>Ceiling queue, front first:
%1</source>
        <translation>顶板搜索队列（队首在前）：
%1</translation>
    </message>
    <message>
        <source>Flight path</source>
        <translation>飞行路径</translation>
    </message>
    <message>
        <source>The shot&apos;s way, this frame&apos;s piece of it, and the point where it stops.</source>
        <translation>泡泡的飞行路线、本帧走过的一段，以及停下的位置。</translation>
    </message>
    <message>
        <source>Flown</source>
        <translation>已飞过</translation>
    </message>
    <message>
        <source>This frame</source>
        <translation>本帧</translation>
    </message>
    <message>
        <source>Contact point</source>
        <translation>接触点</translation>
    </message>
    <message>
        <source>Collision candidates</source>
        <translation>碰撞候选</translation>
    </message>
    <message>
        <source>The bubbles tested in this frame. A number is how near the shot passes, or how far it has to go.</source>
        <translation>本帧检测过的泡泡。数字表示擦过时的距离，或还要飞多远。</translation>
    </message>
    <message>
        <source>Tested, in the way</source>
        <translation>已检测，挡在路上</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Snap candidates</source>
        <translation>吸附候选</translation>
    </message>
    <message>
        <source>The empty cells around the bubble hit, each with its distance from the contact point.</source>
        <translation>被撞泡泡周围的空格子，以及各自到接触点的距离。</translation>
    </message>
    <message>
        <source>Empty, with distance</source>
        <translation>空格子及距离</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Match search</source>
        <translation>匹配搜索</translation>
    </message>
    <message>
        <source>Breadth-first from the new bubble through its colour and rainbows, then any blast.</source>
        <translation>从新泡泡出发，沿同色和彩虹泡泡做广度优先搜索，然后处理爆炸。</translation>
    </message>
    <message>
        <source>Visited, with depth</source>
        <translation>已访问及深度</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>待访问</translation>
    </message>
    <message>
        <source>Blasted</source>
        <translation>被炸掉</translation>
    </message>
    <message>
        <source>Ceiling search</source>
        <translation>顶板搜索</translation>
    </message>
    <message>
        <source>Breadth-first from row 0 after a pop. What it does not reach falls.</source>
        <translation>消除后从第 0 行出发做广度优先搜索，搜不到的泡泡会掉落。</translation>
    </message>
    <message>
        <source>Not reached: falls</source>
        <translation>未搜到：掉落</translation>
    </message>
    <message>
        <source>Bot&apos;s choices</source>
        <translation>机器人的选择</translation>
    </message>
    <message>
        <source>Every reachable cell with its score. The dial at the launcher shows the aims into each; select a cell to see its own.</source>
        <translation>每个可达的格子及其得分。发射器上的刻度盘显示落入各格的角度；选中一格可单独查看。</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>高分</translation>
    </message>
    <message>
        <source>No gain</source>
        <translation>无收益</translation>
    </message>
    <message>
        <source>Would lose</source>
        <translation>会输</translation>
    </message>
    <message>
        <source>Chosen cell and aim</source>
        <translation>选定的格子与角度</translation>
    </message>
    <message>
        <source>Selected cell&apos;s aims</source>
        <translation>所选格子的角度</translation>
    </message>
    <message>
        <source>Cell of this step</source>
        <translation>这一步的格子</translation>
    </message>
</context>
<context>
    <name>BubbleStage</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>已清除</translation>
    </message>
    <message>
        <source>Shots left</source>
        <translation>剩余发数</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>发数</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>顶板</translation>
    </message>
    <message>
        <source>Freed</source>
        <translation>已解救</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Next star</source>
        <translation>下一颗星</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>剩余行数</translation>
    </message>
    <message>
        <source>Descends in</source>
        <translation>下压倒数</translation>
    </message>
    <message>
        <source>%1 of 3 stars</source>
        <translation>%1 / 3 星</translation>
    </message>
    <message>
        <source>Aim with the mouse or ← → (Shift for tenths of a degree). Click or Space fires.</source>
        <translation>用鼠标或 ← → 瞄准（按住 Shift 以 0.1° 微调）。单击或空格键发射。</translation>
    </message>
</context>
<context>
    <name>ChartPainter</name>
    <message>
        <source>Tempo</source>
        <translation>曲速</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延后</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>跳拍</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 beat</source>
        <translation>%1 拍</translation>
    </message>
    <message>
        <source>%1 beats</source>
        <translation>%1 拍</translation>
    </message>
</context>
<context>
    <name>DensityGraph</name>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>peak %1/s</source>
        <translation>峰值 %1/秒</translation>
    </message>
    <message>
        <source>no notes</source>
        <translation>没有音符</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>%1% won</source>
        <translation>胜率 %1%</translation>
    </message>
</context>
<context>
    <name>ErrorGauge</name>
    <message>
        <source>sharp</source>
        <translation>精准</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>稳定</translation>
    </message>
    <message>
        <source>fair</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>loose</source>
        <translation>松散</translation>
    </message>
    <message>
        <source>Mean %1 ms: %2</source>
        <translation>平均 %1 毫秒：%2</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>速度 %1</translation>
    </message>
    <message>
        <source>No errors yet</source>
        <translation>还没有误差</translation>
    </message>
    <message>
        <source>Weighing…</source>
        <translation>正在评定…</translation>
    </message>
    <message>
        <source>Tempo %1</source>
        <translation>曲速 %1</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>“%1” already exists.</source>
        <translation>“%1”已存在。</translation>
    </message>
    <message>
        <source>Replace it?</source>
        <translation>要替换它吗？</translation>
    </message>
</context>
<context>
    <name>FishGestures</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Place Fish</source>
        <translation>放置鱼</translation>
    </message>
    <message>
        <source>Scatter Fish</source>
        <translation>散布鱼</translation>
    </message>
    <message>
        <source>Add Population</source>
        <translation>添加鱼群</translation>
    </message>
    <message>
        <source>Paint Reef</source>
        <translation>绘制礁石</translation>
    </message>
    <message>
        <source>Erase Reef</source>
        <translation>擦除礁石</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Edit Path</source>
        <translation>编辑路径</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
</context>
<context>
    <name>FishOverlays</name>
    <message>
        <source>Overlaps: %L1</source>
        <translation>重叠：%L1</translation>
    </message>
    <message>
        <source>Cells or nodes</source>
        <translation>格子或节点</translation>
    </message>
    <message>
        <source>The grid&apos;s occupied cells, or the quadtree&apos;s nodes, each with the number of fish that it holds.</source>
        <translation>网格中有鱼的格子或四叉树的节点，以及各自包含的鱼数。</translation>
    </message>
    <message>
        <source>Cell, with fish count</source>
        <translation>格子及鱼数</translation>
    </message>
    <message>
        <source>Candidate pairs</source>
        <translation>候选配对</translation>
    </message>
    <message>
        <source>The pairs that the chosen method tests, against those that really overlap.</source>
        <translation>所选方法检测的配对，与真正重叠的配对对照。</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Tested, no overlap</source>
        <translation>已检测，未重叠</translation>
    </message>
    <message>
        <source>Eaten</source>
        <translation>被吃掉</translation>
    </message>
    <message>
        <source>Pair counts</source>
        <translation>配对数</translation>
    </message>
    <message>
        <source>How many pairs each of the three methods tests in this frame.</source>
        <translation>三种方法在本帧各检测了多少对。</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Sight and prey</source>
        <translation>视野与猎物</translation>
    </message>
    <message>
        <source>What the selected hunter sees, or else what the bot would. The Inspector lists every score.</source>
        <translation>所选捕食者看到的情形；未选中时为机器人的视角。检查器中列出了全部得分。</translation>
    </message>
    <message>
        <source>Prey, with score</source>
        <translation>猎物及得分</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>选定</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>视野</translation>
    </message>
    <message>
        <source>Risk corridor</source>
        <translation>风险走廊</translation>
    </message>
    <message>
        <source>The way to the prey being weighed, and the larger fish near enough to it to count.</source>
        <translation>通往正在权衡的猎物的路线，以及近到足以构成威胁的大鱼。</translation>
    </message>
    <message>
        <source>Threat&apos;s reach, risk</source>
        <translation>威胁范围及风险</translation>
    </message>
    <message>
        <source>A* search</source>
        <translation>A* 搜索</translation>
    </message>
    <message>
        <source>The search for a way round a reef.</source>
        <translation>绕过礁石的寻路过程。</translation>
    </message>
    <message>
        <source>A* frontier</source>
        <translation>A* 待访问</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>已展开</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Bot&apos;s Prey</source>
        <translation>机器人的猎物</translation>
    </message>
    <message>
        <source>Its Prey</source>
        <translation>它的猎物</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>鱼</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>收益</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>own kind</source>
        <translation>同类</translation>
    </message>
    <message>
        <source>too big</source>
        <translation>太大</translation>
    </message>
    <message>
        <source>%L1 more fish are out of sight.</source>
        <translation>另有 %L1 条鱼在视野之外。</translation>
    </message>
    <message>
        <source>Cut down for the crowd: %1 of the %2 in sight are listed.</source>
        <translation>数量过多，已精简：视野内共 %2 条，列出其中 %1 条。</translation>
    </message>
    <message>
        <source>Cut down for the crowd: only what is nearest the selected fish is traced.</source>
        <translation>数量过多，已精简：只跟踪离所选的鱼最近的部分。</translation>
    </message>
    <message>
        <source>%L1 marks are not drawn. Zoom in for the rest.</source>
        <translation>%L1 个标记未绘制。放大可查看其余部分。</translation>
    </message>
    <message>
        <source>%L1 tests by the grid</source>
        <translation>网格检测 %L1 次</translation>
    </message>
    <message>
        <source>%L1 by the quadtree</source>
        <translation>四叉树 %L1 次</translation>
    </message>
    <message>
        <source>%L1 by all pairs</source>
        <translation>两两检测 %L1 次</translation>
    </message>
    <message>
        <source>Too many overlaps to count</source>
        <translation>重叠多得无法计数</translation>
    </message>
    <message>
        <source>Eater</source>
        <translation>进食者</translation>
    </message>
</context>
<context>
    <name>FishStage</name>
    <message>
        <source>Earlier player</source>
        <translation>原先的玩家</translation>
    </message>
    <message>
        <source>Cut down for the crowd: only some of the earlier run&apos;s fish are drawn.</source>
        <translation>数量过多，已精简：原先对局中的鱼只绘制了一部分。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>体型</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Steer with the mouse, the arrows or W A S D. Eat what glows green; keep clear of red spikes.</source>
        <translation>用鼠标、方向键或 W A S D 控制方向。吃掉发绿光的鱼，避开带红刺的鱼。</translation>
    </message>
    <message>
        <source>Eats under %1</source>
        <translation>可吃体型小于 %1</translation>
    </message>
    <message>
        <source>Eats under %1: %2</source>
        <translation>可吃体型小于 %1：%2</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>达到 %1：%2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>FruitEffects</name>
    <message>
        <source>%1 fruit combo  +%2</source>
        <translation>%1 连切  +%2</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>漏掉了</translation>
    </message>
    <message>
        <source>Bomb!</source>
        <translation>炸弹！</translation>
    </message>
</context>
<context>
    <name>FruitOverlays</name>
    <message>
        <source>Closest points</source>
        <translation>最近点</translation>
    </message>
    <message>
        <source>For each fruit, the closest point of this frame&apos;s swipe, or else of the best one; its distance, and the verdict.</source>
        <translation>本帧的划切（没有则取最佳划切）上离每个水果最近的点，及其距离和判定。</translation>
    </message>
    <message>
        <source>Closest point</source>
        <translation>最近点</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切中</translation>
    </message>
    <message>
        <source>Not cut</source>
        <translation>未切中</translation>
    </message>
    <message>
        <source>Bomb touched</source>
        <translation>碰到炸弹</translation>
    </message>
    <message>
        <source>Greedy lines</source>
        <translation>贪心算法的直线</translation>
    </message>
    <message>
        <source>Greedy&apos;s best</source>
        <translation>贪心最优</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Exact lines</source>
        <translation>精确算法的直线</translation>
    </message>
    <message>
        <source>Exact&apos;s best</source>
        <translation>精确最优</translation>
    </message>
    <message>
        <source>Stops short</source>
        <translation>提前收刀</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>The two planners&apos; swipes next to each other. To stop where they differ, add the breakpoint “Greedy falls short”.</source>
        <translation>并排显示两种算法的划切。要在两者不同时停下，请添加断点“贪心不及精确”。</translation>
    </message>
    <message>
        <source>Left uncut</source>
        <translation>未切到</translation>
    </message>
    <message>
        <source>Arcs</source>
        <translation>弧线</translation>
    </message>
    <message>
        <source>The whole path of each throw.</source>
        <translation>每个抛掷物的完整轨迹。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Cut down for the crowd: only a sample of the lines was tried.</source>
        <translation>数量过多，已精简：只抽样尝试了部分直线。</translation>
    </message>
    <message>
        <source>Best swipe</source>
        <translation>最佳划切</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>划切</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>The first %1 of %2.</source>
        <translation>共 %2 个，列出前 %1 个。</translation>
    </message>
    <message>
        <source>Greedy %1</source>
        <translation>贪心 %1</translation>
    </message>
    <message>
        <source>Exact %1</source>
        <translation>精确 %1</translation>
    </message>
    <message>
        <source>ruled out by %1</source>
        <translation>因%1 而排除</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>直线 %1：%2</translation>
    </message>
    <message>
        <source>Cut down for the crowd: distances are drawn for the nearest %1.</source>
        <translation>数量过多，已精简：只为最近的 %1 个绘制距离。</translation>
    </message>
    <message>
        <source>Greedy %1, %2 short</source>
        <translation>贪心 %1，少 %2</translation>
    </message>
    <message>
        <source>The line through each pair of centres. Step Into shows each one&apos;s points.</source>
        <translation>穿过每两个中心的直线。用“单步进入”逐条查看得分。</translation>
    </message>
    <message>
        <source>The best stretch of each line that grazes two edges. Step Into shows each one&apos;s points.</source>
        <translation>与两条边缘相切的每条直线上最好的一段。用“单步进入”逐条查看得分。</translation>
    </message>
</context>
<context>
    <name>FruitStage</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Lives lost</source>
        <translation>失去生命</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>待抛出</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Drag across the fruit, or hold Space and use the arrows. Several in one stroke score a combo.</source>
        <translation>拖过水果，或按住空格键并使用方向键。一刀切中多个可得连切分。</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连续切中</translation>
    </message>
    <message>
        <source>A bomb cost the last life.</source>
        <translation>炸弹夺走了最后一条命。</translation>
    </message>
    <message>
        <source>A dropped %1 cost the last life.</source>
        <translation>漏掉%1，失去了最后一条命。</translation>
    </message>
</context>
<context>
    <name>GenerateDialog</name>
    <message>
        <source>Generate Levels</source>
        <translation>生成关卡</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>关卡数(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Win rate</source>
        <translation>胜率(&amp;W)</translation>
    </message>
    <message>
        <source>For the &amp;bot</source>
        <translation>机器人(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>种子(&amp;S)</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Each level is drawn at random, then adjusted until the bot wins it at this rate. The same seed makes the same levels.</source>
        <translation>每个关卡先随机生成，再不断调整，直到机器人达到这个胜率。相同的种子生成相同的关卡。</translation>
    </message>
    <message>
        <source>&amp;Mirror left to right</source>
        <translation>左右对称(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Add to the open pack</source>
        <translation>添加到当前关卡包(&amp;A)</translation>
    </message>
</context>
<context>
    <name>Heat</name>
    <message>
        <source>seldom</source>
        <translation>很少</translation>
    </message>
    <message>
        <source>most often</source>
        <translation>最多</translation>
    </message>
</context>
<context>
    <name>KeyPointer</name>
    <message>
        <source>Space or Return uses the tool on this cell. Hold it to drag with the arrows.</source>
        <translation>按空格键或回车对这一格使用工具。按住不放可用方向键拖动。</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Earlier run</source>
        <translation>原先的对局</translation>
    </message>
    <message>
        <source>Earlier run, where it differs</source>
        <translation>原先对局的不同之处</translation>
    </message>
</context>
<context>
    <name>Playfield</name>
    <message>
        <source>COMBO  ×%1</source>
        <translation>连击  ×%1</translation>
    </message>
    <message>
        <source>PERFECT</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>GOOD</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>MISS</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>no note there</source>
        <translation>没有音符</translation>
    </message>
    <message>
        <source>let go early</source>
        <translation>松手过早</translation>
    </message>
    <message>
        <source>left behind</source>
        <translation>漏按</translation>
    </message>
    <message>
        <source>early</source>
        <translation>偏早</translation>
    </message>
    <message>
        <source>late</source>
        <translation>偏晚</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>轨道 %1</translation>
    </message>
</context>
<context>
    <name>PreviewDialog</name>
    <message>
        <source>Resize Board</source>
        <translation>调整棋盘大小</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>At the left</source>
        <translation>靠左</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>At the right</source>
        <translation>靠右</translation>
    </message>
    <message>
        <source>Keep bubbles</source>
        <translation>泡泡位置</translation>
    </message>
    <message>
        <source>Every bubble fits.</source>
        <translation>所有泡泡都放得下。</translation>
    </message>
    <message>
        <source>Not every bubble fits.</source>
        <translation>部分泡泡放不下。</translation>
    </message>
    <message>
        <source>Swap Two Colours</source>
        <translation>互换两种颜色</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>互换</translation>
    </message>
    <message>
        <source>With</source>
        <translation>与</translation>
    </message>
    <message>
        <source>Within the selection. With none, on the whole board and in the queue and palette.</source>
        <translation>仅作用于选区。没有选区时，作用于整个棋盘以及发射队列和色板。</translation>
    </message>
    <message>
        <source>Trace a Picture</source>
        <translation>从图片生成</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Leave empty</source>
        <translation>留空</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bubble(s) in %1 of the colours will replace the board. A wider board shows more detail.</source>
        <translation>
            <numerusform>棋盘将替换为 %Ln 个泡泡，共 %1 种颜色。棋盘越宽，细节越多。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Level won</source>
        <translation>过关</translation>
    </message>
    <message>
        <source>Level lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>最大连击</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>%1%2 ms</source>
        <translation>%1%2 毫秒</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>%1 early</source>
        <translation>偏早 %1</translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation>偏晚 %1</translation>
    </message>
    <message>
        <source>On average %1, with a spread of %2 ms</source>
        <translation>平均%1，标准差 %2 毫秒</translation>
    </message>
    <message>
        <source>If every chart leans this way, calibrate the latency. If only this one does, check its offset.</source>
        <translation>如果每张谱面都这样偏，请校准延迟；如果只有这一张，请检查它的偏移。</translation>
    </message>
</context>
<context>
    <name>SearchField</name>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
</context>
<context>
    <name>SelectionEditor</name>
    <message>
        <source>Select some bubbles first, with one of the selection tools or Select All.</source>
        <translation>请先用选择工具或“全选”选中一些泡泡。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>重新着色</translation>
    </message>
    <message>
        <source>Esc cancels</source>
        <translation>Esc 取消</translation>
    </message>
    <message>
        <source>Return cuts, Esc cancels</source>
        <translation>回车裁掉，Esc 取消</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bubble(s) cut off. Undo, or move the selection back in, to lose none.</source>
        <translation>
            <numerusform>已裁掉 %Ln 个泡泡。撤销或把选区移回棋盘内即可保留。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SkillsDialog</name>
    <message>
        <source>Bot Skills: %1</source>
        <translation>机器人水平：%1</translation>
    </message>
    <message>
        <source>These numbers are kept on this computer and used for every level of the game. The perfect bot makes no errors.</source>
        <translation>这些数值保存在本机，用于该游戏的所有关卡。完美机器人不会出错。</translation>
    </message>
</context>
<context>
    <name>TilesOverlays</name>
    <message>
        <source>Taken</source>
        <translation>已击中</translation>
    </message>
    <message>
        <source>Judged already</source>
        <translation>已判定过</translation>
    </message>
    <message>
        <source>Not the earliest</source>
        <translation>不是最早的</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>超出范围</translation>
    </message>
    <message>
        <source>Judgement windows</source>
        <translation>判定区间</translation>
    </message>
    <message>
        <source>A note whose foot is inside a band would get that judgement from a tap now.</source>
        <translation>音符底边处在某个色带内时，此刻点击就会得到对应的判定。</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>Taps and their candidates</source>
        <translation>点击及其候选音符</translation>
    </message>
    <message>
        <source>Each lane&apos;s last tap, the notes that it looked at, and why it took one or none.</source>
        <translation>每条轨道的最近一次点击、它考察过的音符，以及击中或落空的原因。</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>生成器</translation>
    </message>
    <message>
        <source>The lanes that each row could have had, and the rule that struck out each other. In endless mode, or where the level asks for the generator&apos;s rules.</source>
        <translation>每一行可能选用的轨道，以及排除其余轨道的规则。用于无尽模式或启用了生成器规则的关卡。</translation>
    </message>
    <message>
        <source>Candidate lane</source>
        <translation>候选轨道</translation>
    </message>
    <message>
        <source>Same lane again</source>
        <translation>与上一行同轨</translation>
    </message>
    <message>
        <source>Third on a side</source>
        <translation>同侧连续第三个</translation>
    </message>
    <message>
        <source>Adaptive speed</source>
        <translation>自适应速度</translation>
    </message>
    <message>
        <source>The last errors with their outliers, and the change of speed or tempo that followed. In endless mode, or where the level has adaptive speed.</source>
        <translation>最近的误差及其离群值，以及随之而来的速度或曲速变化。用于无尽模式或启用了自适应速度的关卡。</translation>
    </message>
    <message>
        <source>Error that counts</source>
        <translation>计入的误差</translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation>离群值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Candidates of the tap at %1</source>
        <translation>%1 处点击的候选音符</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>音符</translation>
    </message>
    <message>
        <source>Error, ms</source>
        <translation>误差（毫秒）</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>±%1 ms</source>
        <translation>±%1 毫秒</translation>
    </message>
    <message>
        <source>Dealing note %1</source>
        <translation>正在生成音符 %1</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>抽中</translation>
    </message>
    <message>
        <source>%1%2 ms</source>
        <translation>%1%2 毫秒</translation>
    </message>
    <message>
        <source>Note %1</source>
        <translation>音符 %1</translation>
    </message>
    <message>
        <source>Tap in lane %1</source>
        <translation>点击轨道 %1</translation>
    </message>
</context>
<context>
    <name>TilesStage</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>连击</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>曲速</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The last life went at %1.</source>
        <translation>在 %1 失去了最后一条命。</translation>
    </message>
    <message>
        <source>An accuracy of %1 passes the %2 needed.</source>
        <translation>准确率 %1，达到了所需的 %2。</translation>
    </message>
    <message>
        <source>An accuracy of %1 is short of the %2 needed.</source>
        <translation>准确率 %1，未达到所需的 %2。</translation>
    </message>
    <message>
        <source>D F J K or a click taps a lane; keep it down for a hold.</source>
        <translation>按 D F J K 或单击来点击轨道；遇到长按请按住不放。</translation>
    </message>
</context>
<context>
    <name>TimelinePainter</name>
    <message>
        <source>To plot a value, click the chart beside it in the Inspector.</source>
        <translation>在检查器中点击某个值旁的图表，即可绘出它的曲线。</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>首个差异</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Nothing is recorded yet. Press %1 to play, or %2 to run to the first event.</source>
        <translation>还没有任何记录。按 %1 播放，或按 %2 运行到第一个事件。</translation>
    </message>
</context>
<context>
    <name>TourScript</name>
    <message>
        <source>Play a shot</source>
        <translation>打出一发</translation>
    </message>
    <message>
        <source>Every run is recorded as you play.</source>
        <translation>你玩的每一局都会被记录下来。</translation>
    </message>
    <message>
        <source>Go back to the pop</source>
        <translation>回到消除的那一刻</translation>
    </message>
    <message>
        <source>The timeline marks every event of the run.</source>
        <translation>时间轴标出了对局中的每个事件。</translation>
    </message>
    <message>
        <source>Find the search</source>
        <translation>找到这次搜索</translation>
    </message>
    <message>
        <source>This list holds all that the game did in this one frame.</source>
        <translation>这个列表包含游戏在这一帧里做的所有事情。</translation>
    </message>
    <message>
        <source>The tour is waiting</source>
        <translation>导览已暂停</translation>
    </message>
    <message>
        <source>It goes on when you return to its practice level.</source>
        <translation>回到练习关卡后会继续。</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>回到编辑器</translation>
    </message>
    <message>
        <source>Playing comes in a moment.</source>
        <translation>稍后就会试玩。</translation>
    </message>
    <message>
        <source>Press %1 to edit.</source>
        <translation>按 %1 编辑。</translation>
    </message>
    <message>
        <source>Paint a bubble</source>
        <translation>绘制一个泡泡</translation>
    </message>
    <message>
        <source>This is a practice level, in a tab of its own.</source>
        <translation>这是练习关卡，位于单独的标签页中。</translation>
    </message>
    <message>
        <source>Click an empty cell beside the others, or move there with the arrow keys and press %1.</source>
        <translation>点击其他泡泡旁的空格子，或用方向键移过去再按 %1。</translation>
    </message>
    <message>
        <source>See how hard it is</source>
        <translation>看看它有多难</translation>
    </message>
    <message>
        <source>After every edit, bots play the level a thousand times.</source>
        <translation>每次编辑后，机器人都会把关卡玩上一千遍。</translation>
    </message>
    <message>
        <source>Open the Rating tab, or press %1.</source>
        <translation>打开“评估”页，或按 %1。</translation>
    </message>
    <message>
        <source>The bars in the Rating tab show how often each bot wins. Now it is your turn.</source>
        <translation>“评估”页的横条显示各个机器人的胜率。现在轮到你了。</translation>
    </message>
    <message>
        <source>Choose Play, or press %1.</source>
        <translation>选择“试玩”，或按 %1。</translation>
    </message>
    <message>
        <source>Pop some bubbles</source>
        <translation>消除一些泡泡</translation>
    </message>
    <message>
        <source>Three or more of a colour pop. Aim with the mouse or the arrow keys.</source>
        <translation>三个或更多同色泡泡相连即可消除。用鼠标或方向键瞄准。</translation>
    </message>
    <message>
        <source>Aim at the colour that is loaded, then click or press %1.</source>
        <translation>瞄准与已装填泡泡相同的颜色，然后单击或按 %1。</translation>
    </message>
    <message>
        <source>The game is paused. Press %1 to go on.</source>
        <translation>游戏已暂停。按 %1 继续。</translation>
    </message>
    <message>
        <source>Nothing popped in that run. Press %1 to try again.</source>
        <translation>这一局没有消除任何泡泡。按 %1 再试一次。</translation>
    </message>
    <message>
        <source>Ask why they popped</source>
        <translation>看看它们为何消除</translation>
    </message>
    <message>
        <source>The debugger goes back to any moment of the run.</source>
        <translation>调试器可以回到对局中的任何时刻。</translation>
    </message>
    <message>
        <source>Choose Debug, or press %1.</source>
        <translation>选择“调试”，或按 %1。</translation>
    </message>
    <message>
        <source>Click the mark in the Pop lane, or press %1 until you reach it.</source>
        <translation>点击“消除”一栏中的标记，或反复按 %1 直到那里。</translation>
    </message>
    <message>
        <source>Click “Match search”, or press %1 until you reach it.</source>
        <translation>点击“匹配搜索”，或反复按 %1 直到那里。</translation>
    </message>
    <message>
        <source>You have passed “Match search”. Click it, or press %1 until you reach it.</source>
        <translation>你已越过“匹配搜索”。请点击它，或反复按 %1 回到那里。</translation>
    </message>
    <message>
        <source>Step through the search</source>
        <translation>逐步查看搜索</translation>
    </message>
    <message>
        <source>It is breadth-first: it takes a bubble from its queue and adds the neighbours that match. Taken so far: %1 of %2.</source>
        <translation>这是广度优先搜索：每次从队列中取出一个泡泡，再加入与它匹配的相邻泡泡。已取出 %1 / %2 个。</translation>
    </message>
    <message>
        <source>Press %1 until the queue is empty. %2 steps back.</source>
        <translation>反复按 %1，直到队列为空。按 %2 可后退。</translation>
    </message>
    <message>
        <source>You have stepped through a search</source>
        <translation>你已逐步看完一次搜索</translation>
    </message>
    <message>
        <source>All four games can be debugged like this. Click any bubble to ask what became of it.</source>
        <translation>四款游戏都可以这样调试。点击任意泡泡，即可查看它的结局及原因。</translation>
    </message>
    <message>
        <source>%1 steps on to what falls. %2 opens the manual.</source>
        <translation>按 %1 继续查看哪些会掉落。按 %2 打开手册。</translation>
    </message>
</context>
<context>
    <name>Typist</name>
    <message>
        <source>That was the last cell above the lose line.</source>
        <translation>这是失败线上方的最后一格。</translation>
    </message>
    <message>
        <source>“%1” is not a kind of bubble. Esc leaves the typing tool.</source>
        <translation>“%1”不是泡泡种类。按 Esc 退出键入工具。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>键入</translation>
    </message>
    <message>
        <source>Type a row, such as RRGG.BBY</source>
        <translation>键入一行，例如 RRGG.BBY</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>{}: {}</source>
        <translation>{}：{}</translation>
    </message>
    <message>
        <source>Run: {}</source>
        <translation>对局：{}</translation>
    </message>
    <message>
        <source>{} step</source>
        <translation>{} 步</translation>
    </message>
    <message>
        <source>{} steps</source>
        <translation>{} 步</translation>
    </message>
    <message>
        <source>{} point</source>
        <translation>{} 分</translation>
    </message>
    <message>
        <source>{} points</source>
        <translation>{} 分</translation>
    </message>
    <message>
        <source>it would not open again: {}</source>
        <translation>保存后将无法再打开：{}</translation>
    </message>
    <message>
        <source>it would not be read back as it is</source>
        <translation>保存后无法原样读回</translation>
    </message>
    <message>
        <source>Levelscope uses the name “{}” itself</source>
        <translation>“{}”是 Levelscope 自己使用的名称</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source> </source>
        <translation> </translation>
    </message>
    <message>
        <source>is &apos;{}&apos;, expected {}</source>
        <translation>为“{}”，应为{}</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>文件已损坏</translation>
    </message>
    <message>
        <source>it holds no whole version</source>
        <translation>其中没有完整的版本</translation>
    </message>
    <message>
        <source>its folder cannot be written to</source>
        <translation>无法写入它所在的文件夹</translation>
    </message>
    <message>
        <source>it is damaged, or from a newer Levelscope</source>
        <translation>文件已损坏，或来自更新版本的 Levelscope</translation>
    </message>
    <message>
        <source>{} note</source>
        <translation>{} 个音符</translation>
    </message>
    <message>
        <source>{} notes</source>
        <translation>{} 个音符</translation>
    </message>
    <message>
        <source>holds &apos;{}&apos;, expected {}</source>
        <translation>含有“{}”，应为{}</translation>
    </message>
    <message>
        <source>from {} to {}</source>
        <translation>从 {} 到 {}</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a whole number {}</source>
        <translation>{} 的整数</translation>
    </message>
    <message>
        <source>one of {}</source>
        <translation>以下之一：{}</translation>
    </message>
    <message>
        <source>a whole number from 0 to {}</source>
        <translation>从 0 到 {} 的整数</translation>
    </message>
    <message>
        <source>a number {}</source>
        <translation>{} 的数</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>text made of {}</source>
        <translation>由 {} 组成的文本</translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation>数字列表</translation>
    </message>
    <message>
        <source>{}, each {}, smallest first</source>
        <translation>{}，每项{}，从小到大排列</translation>
    </message>
    <message>
        <source>{}, each {}</source>
        <translation>{}，每项{}</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>文本列表</translation>
    </message>
    <message>
        <source>is {}, expected {}</source>
        <translation>为 {}，应为{}</translation>
    </message>
    <message>
        <source>Below the top, rows come and go in pairs</source>
        <translation>除顶行外，行只能成对增删</translation>
    </message>
    <message>
        <source>A board holds at most {} rows</source>
        <translation>棋盘最多 {} 行</translation>
    </message>
    <message>
        <source>Aim error</source>
        <translation>瞄准误差</translation>
    </message>
    <message>
        <source>The standard deviation of its aim. The larger it is, the more it prefers easy shots.</source>
        <translation>瞄准角度的标准差。越大就越偏好容易打中的位置。</translation>
    </message>
    <message>
        <source>Foresight</source>
        <translation>预判</translation>
    </message>
    <message>
        <source>0 sees what a shot pops. 1 also sees what falls, and swaps. 2 also plans for the next bubble.</source>
        <translation>0：只看能消除什么。1：还会看掉落，并会交换。2：还会为下一个泡泡做打算。</translation>
    </message>
    <message>
        <source>{} shot</source>
        <translation>{} 发</translation>
    </message>
    <message>
        <source>{} shots</source>
        <translation>{} 发</translation>
    </message>
    <message>
        <source>The level is empty of coloured bubbles, so there is nothing to clear</source>
        <translation>关卡中没有彩色泡泡，没有可清除的内容</translation>
    </message>
    <message>
        <source>Raise the Height</source>
        <translation>增加高度</translation>
    </message>
    <message>
        <source>Remove Them</source>
        <translation>移除它们</translation>
    </message>
    <message>
        <source> or </source>
        <translation>或</translation>
    </message>
    <message>
        <source>The queue never supplies {} within the shot limit</source>
        <translation>在发数上限内，队列不会提供{}</translation>
    </message>
    <message>
        <source>The queue never supplies {}, nor does the palette while its own colours last</source>
        <translation>队列不会提供{}；只要色板中的颜色还在，色板也不会提供</translation>
    </message>
    <message>
        <source>Add to the Palette</source>
        <translation>加入色板</translation>
    </message>
    <message>
        <source>No bubble is marked for the goal, so the level is won by clearing every colour</source>
        <translation>没有泡泡被标记为目标，因此清除所有颜色即可过关</translation>
    </message>
    <message>
        <source>The ceiling has no bubble for the goal, so the level is won by clearing every colour</source>
        <translation>顶板上没有可作为目标的泡泡，因此清除所有颜色即可过关</translation>
    </message>
    <message>
        <source>Make Clearing the Goal</source>
        <translation>将目标改为全部清除</translation>
    </message>
    <message>
        <source>The goal counts to {}, but the level has only {}</source>
        <translation>目标数为 {}，但关卡中只有 {}</translation>
    </message>
    <message>
        <source>{} target</source>
        <translation>{} 个目标</translation>
    </message>
    <message>
        <source>{} targets</source>
        <translation>{} 个目标</translation>
    </message>
    <message>
        <source>Ask for All of Them</source>
        <translation>改为要求全部</translation>
    </message>
    <message>
        <source>Make Them the Goal</source>
        <translation>将它们设为目标</translation>
    </message>
    <message>
        <source>{} can never be freed, being fixed to the ceiling by stone in a level with no bomb</source>
        <translation>{}永远无法解救：它们经石块固定在顶板上，而关卡中没有炸弹</translation>
    </message>
    <message>
        <source>{} marked stone</source>
        <translation>{} 个带标记的石块</translation>
    </message>
    <message>
        <source>{} marked stones</source>
        <translation>{} 个带标记的石块</translation>
    </message>
    <message>
        <source>Unmark Them</source>
        <translation>取消标记</translation>
    </message>
    <message>
        <source>Three stars take {} points, but no game here can score more than {}</source>
        <translation>三星需要 {} 分，但本关最多只能得 {} 分</translation>
    </message>
    <message>
        <source>{} bubble</source>
        <translation>{} 个泡泡</translation>
    </message>
    <message>
        <source>{} bubbles</source>
        <translation>{} 个泡泡</translation>
    </message>
    <message>
        <source>a shot, as this level&apos;s rules do not allow &quot;swap&quot;</source>
        <translation>一次发射，因为本关的规则不允许 &quot;swap&quot;</translation>
    </message>
    <message>
        <source>an angle from {} to {} in whole tenths of a degree</source>
        <translation>从 {} 到 {} 的角度，以 0.1 度为单位</translation>
    </message>
    <message>
        <source>line {}: row {} of &quot;rows&quot; {}</source>
        <translation>第 {} 行：&quot;rows&quot; 的第 {} 行{}</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Cells in an unshifted row.</source>
        <translation>未错位的行中的格子数。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Playable rows above the lose line.</source>
        <translation>失败线以上可用的行数。</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>错位</translation>
    </message>
    <message>
        <source>Which rows, counted from 0, sit half a cell to the right.</source>
        <translation>哪些行（从 0 数起）向右错开半格。</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>奇数行</translation>
    </message>
    <message>
        <source>even</source>
        <translation>偶数行</translation>
    </message>
    <message>
        <source>Shifted rows</source>
        <translation>错位行</translation>
    </message>
    <message>
        <source>Short rows hold one cell fewer; full rows make the board half a cell wider.</source>
        <translation>短行少一格；满行会让棋盘宽出半格。</translation>
    </message>
    <message>
        <source>short</source>
        <translation>短行</translation>
    </message>
    <message>
        <source>full</source>
        <translation>满行</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>发射队列</translation>
    </message>
    <message>
        <source>The first bubbles fired, in order: R G B Y P O W K, * for a bomb, ? for a rainbow.</source>
        <translation>最先依次发射的泡泡：R G B Y P O W K，* 为炸弹，? 为彩虹。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>色板</translation>
    </message>
    <message>
        <source>Random cells take these colours. After the queue, so do shots, while any of them is on the board.</source>
        <translation>随机格从这些颜色中选取。队列用完后，只要棋盘上还有其中的颜色，发射的泡泡也从中选取。</translation>
    </message>
    <message>
        <source>Any on the board</source>
        <translation>棋盘上的任意颜色</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>消除数量</translation>
    </message>
    <message>
        <source>The smallest group that pops, the new bubble included.</source>
        <translation>能消除的最小一组的数量，含新泡泡。</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>接触距离</translation>
    </message>
    <message>
        <source>A shot stops this near a bubble&apos;s centre, in diameters. Lower values let it through tighter gaps.</source>
        <translation>飞到离泡泡中心这么近时停下，以直径为单位。值越小，越能穿过窄缝。</translation>
    </message>
    <message>
        <source>Lowest aim</source>
        <translation>最低角度</translation>
    </message>
    <message>
        <source>The flattest shot allowed, to either side.</source>
        <translation>左右两侧允许的最平发射角。</translation>
    </message>
    <message>
        <source>Shot limit</source>
        <translation>发数上限</translation>
    </message>
    <message>
        <source>The level is lost after this many shots.</source>
        <translation>发射这么多发后仍未过关即失败。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Descend every</source>
        <translation>下压间隔</translation>
    </message>
    <message>
        <source>The ceiling comes down a row after this many shots.</source>
        <translation>每发射这么多发，顶板下压一行。</translation>
    </message>
    <message>
        <source>shots</source>
        <translation>发</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Shot speed</source>
        <translation>飞行速度</translation>
    </message>
    <message>
        <source>Diameters a frame. It never changes where a shot lands.</source>
        <translation>每帧飞过的直径数。不影响落点。</translation>
    </message>
    <message>
        <source>Pop points</source>
        <translation>消除得分</translation>
    </message>
    <message>
        <source>For each bubble popped.</source>
        <translation>每消除一个泡泡的得分。</translation>
    </message>
    <message>
        <source>Drop points</source>
        <translation>掉落得分</translation>
    </message>
    <message>
        <source>For each bubble that falls.</source>
        <translation>每掉落一个泡泡的得分。</translation>
    </message>
    <message>
        <source>Scroll gap</source>
        <translation>滚动间距</translation>
    </message>
    <message>
        <source>The board scrolls to keep this many empty rows between the lowest bubble and the launcher.</source>
        <translation>棋盘会滚动，使最低的泡泡与发射器之间保持这么多空行。</translation>
    </message>
    <message>
        <source>No scrolling</source>
        <translation>不滚动</translation>
    </message>
    <message>
        <source>Allow swap</source>
        <translation>允许交换</translation>
    </message>
    <message>
        <source>The player may swap the loaded bubble with the next one.</source>
        <translation>玩家可以交换已装填的泡泡和下一个泡泡。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>过关目标</translation>
    </message>
    <message>
        <source>Clear every colour, clear the bubbles of the ceiling row, or free the marked bubbles.</source>
        <translation>清除所有颜色、清除顶板那一行的泡泡，或解救带标记的泡泡。</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>全部清除</translation>
    </message>
    <message>
        <source>ceiling</source>
        <translation>顶板</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Goal count</source>
        <translation>目标数</translation>
    </message>
    <message>
        <source>How many of the ceiling&apos;s or the marked bubbles must pop or fall.</source>
        <translation>顶板上或带标记的泡泡中，必须消除或掉落多少个。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星级</translation>
    </message>
    <message>
        <source>The scores at which a win earns one, two and three stars. With all at 0 there are no stars.</source>
        <translation>过关时获得一星、二星、三星的分数线。全为 0 则不设星级。</translation>
    </message>
    <message>
        <source>one</source>
        <translation>一星</translation>
    </message>
    <message>
        <source>two</source>
        <translation>二星</translation>
    </message>
    <message>
        <source>three</source>
        <translation>三星</translation>
    </message>
    <message>
        <source>Cell {}</source>
        <translation>格子 {}</translation>
    </message>
    <message>
        <source>Fired at {}°</source>
        <translation>以 {}° 发射</translation>
    </message>
    <message>
        <source>A shot at {}° settled in {}: {} popped, {} dropped, score {}</source>
        <translation>以 {}° 发射，落在 {}：消除 {}，掉落 {}，得分 {}</translation>
    </message>
    <message>
        <source>{} popped</source>
        <translation>消除了 {}</translation>
    </message>
    <message>
        <source>{} fell</source>
        <translation>掉落了 {}</translation>
    </message>
    <message>
        <source>The ceiling came down, leaving {}</source>
        <translation>顶板下压，还剩 {}</translation>
    </message>
    <message>
        <source>{} row</source>
        <translation>{} 行</translation>
    </message>
    <message>
        <source>{} rows</source>
        <translation>{} 行</translation>
    </message>
    <message>
        <source>Swapped, which loads {}</source>
        <translation>已交换，装填{}</translation>
    </message>
    <message>
        <source>{} freed, making {} of {}</source>
        <translation>解救了 {}，进度 {} / {}</translation>
    </message>
    <message>
        <source>The shot bounced off a wall</source>
        <translation>泡泡撞墙反弹</translation>
    </message>
    <message>
        <source>The {} bubble in {} popped</source>
        <translation>{1} 的{0}泡泡被消除</translation>
    </message>
    <message>
        <source>The {} bubble in {} fell</source>
        <translation>{1} 的{0}泡泡掉落</translation>
    </message>
    <message>
        <source>{}; {} is loaded, then {}. A shot can reach {}:
</source>
        <translation>{}；已装填{}，下一个是{}。可到达 {}：
</translation>
    </message>
    <message>
        <source>{} cell</source>
        <translation>{} 格</translation>
    </message>
    <message>
        <source>{} cells</source>
        <translation>{} 格</translation>
    </message>
    <message>
        <source>{:.1f}° to {:.1f}°</source>
        <translation>{:.1f}° 至 {:.1f}°</translation>
    </message>
    <message>
        <source>The bot ranks the cells for {}</source>
        <translation>机器人为{}泡泡给各格评分</translation>
    </message>
    <message>
        <source>Swap: {} can score {}, against {}. Its cells follow</source>
        <translation>交换：{}可得 {} 分，不换为 {} 分。以下是它的各格</translation>
    </message>
    <message>
        <source>No swap: {} can score only {}, against {}</source>
        <translation>不交换：{}只能得 {} 分，不换为 {} 分</translation>
    </message>
    <message>
        <source>Swap: load {}, with {} next</source>
        <translation>交换：装填{}，下一个是{}</translation>
    </message>
    <message>
        <source>Free {}, making {} of the {} needed</source>
        <translation>解救 {}，进度 {} / {}</translation>
    </message>
    <message>
        <source>Move the launcher up {}, leaving a gap of {}</source>
        <translation>发射器上移 {}，间距为 {}</translation>
    </message>
    <message>
        <source>Move the launcher down {}, leaving a gap of {}</source>
        <translation>发射器下移 {}，间距为 {}</translation>
    </message>
    <message>
        <source>{} {}: score {}</source>
        <translation>{} {}：得分 {}</translation>
    </message>
    <message>
        <source>Reached from {}</source>
        <translation>可达角度 {}</translation>
    </message>
    <message>
        <source>Choose {}: aim {:.1f}°, the middle of {}</source>
        <translation>选择 {0}：瞄准 {1:.1f}°，即 {2} 的中点</translation>
    </message>
    <message>
        <source>Fire {} at {:.1f}°</source>
        <translation>以 {1:.1f}° 发射{0}泡泡</translation>
    </message>
    <message>
        <source>Fly from {} to {} along the path</source>
        <translation>沿路径从 {} 飞到 {}</translation>
    </message>
    <message>
        <source>Test {}: passes at {}, beyond {}</source>
        <translation>检测 {}：相距 {} 擦过，大于 {}</translation>
    </message>
    <message>
        <source>Test {}: {} ahead, not in this frame</source>
        <translation>检测 {}：在前方 {}，本帧到不了</translation>
    </message>
    <message>
        <source>Test {}: touches after {}</source>
        <translation>检测 {}：飞行 {} 后接触</translation>
    </message>
    <message>
        <source>Bounce off the wall at {}</source>
        <translation>在 {} 撞墙反弹</translation>
    </message>
    <message>
        <source>Hit {} at {}</source>
        <translation>在 {1} 撞到 {0}</translation>
    </message>
    <message>
        <source>Hit the ceiling at {}</source>
        <translation>在 {} 撞到顶板</translation>
    </message>
    <message>
        <source>Snap to the nearest empty cell</source>
        <translation>吸附到最近的空格子</translation>
    </message>
    <message>
        <source>{} is {} away</source>
        <translation>{} 相距 {}</translation>
    </message>
    <message>
        <source>{} is taken</source>
        <translation>{} 已被占用</translation>
    </message>
    <message>
        <source>Settle {} in {}</source>
        <translation>{}泡泡落在 {}</translation>
    </message>
    <message>
        <source>Match search for {}</source>
        <translation>匹配搜索：{}</translation>
    </message>
    <message>
        <source>Ceiling search from row 0</source>
        <translation>顶板搜索：从第 0 行开始</translation>
    </message>
    <message>
        <source>Dequeue {} at depth {}</source>
        <translation>{} 出队，深度 {}</translation>
    </message>
    <message>
        <source>Start the queue with {}</source>
        <translation>以 {} 作为队列起点</translation>
    </message>
    <message>
        <source>Enqueue {}, {}</source>
        <translation>{} 入队，{}</translation>
    </message>
    <message>
        <source>Skip {}: {} does not match</source>
        <translation>跳过 {}：{}不匹配</translation>
    </message>
    <message>
        <source>Skip {}: seen already</source>
        <translation>跳过 {}：已访问过</translation>
    </message>
    <message>
        <source>Queue empty: {} of {} hang on</source>
        <translation>队列已空：{1} 个中有 {0} 个仍然挂着</translation>
    </message>
    <message>
        <source>Queue empty: a group of {} pops</source>
        <translation>队列已空：一组 {} 个，消除</translation>
    </message>
    <message>
        <source>Queue empty: a group of {} stays, as {} are needed</source>
        <translation>队列已空：一组 {} 个，不消除，需要 {} 个</translation>
    </message>
    <message>
        <source>The bomb in {} goes off</source>
        <translation>{} 的炸弹爆炸</translation>
    </message>
    <message>
        <source>Blast {}, {}</source>
        <translation>炸掉 {}，{}</translation>
    </message>
    <message>
        <source>Drop {}</source>
        <translation>掉落 {}</translation>
    </message>
    <message>
        <source>Pop {}</source>
        <translation>消除 {}</translation>
    </message>
    <message>
        <source>Drop {}, {}</source>
        <translation>掉落 {}，{}</translation>
    </message>
    <message>
        <source>Pop {}, {}</source>
        <translation>消除 {}，{}</translation>
    </message>
    <message>
        <source>Score {} for {} popped and {} dropped</source>
        <translation>消除 {1} 个、掉落 {2} 个，得 {0} 分</translation>
    </message>
    <message>
        <source>Lower the ceiling, leaving {}</source>
        <translation>顶板下压，还剩 {}</translation>
    </message>
    <message>
        <source>Won: {}</source>
        <translation>过关：{}</translation>
    </message>
    <message>
        <source>Lost: {}</source>
        <translation>失败：{}</translation>
    </message>
    <message>
        <source>Load {}, with {} next</source>
        <translation>装填{}，下一个是{}</translation>
    </message>
    <message>
        <source>The bot did not consider it, because no shot can settle here.</source>
        <translation>机器人没有考虑它，因为任何角度都落不到这里。</translation>
    </message>
    <message>
        <source>The bot chose it: it {}, and nothing beats its score of {}.</source>
        <translation>机器人选了它：它{}，得分 {}，没有更高的了。</translation>
    </message>
    <message>
        <source>The bot passed it over: it ties with {} at {}, and ties go to the higher cell, then the left one.</source>
        <translation>机器人没有选它：它与 {} 同为 {} 分，平分时先选较高的格子，再选靠左的。</translation>
    </message>
    <message>
        <source>The bot passed it over: it {} (score {}), while {} {} (score {}).</source>
        <translation>机器人没有选它：它{}（得分 {}），而 {} {}（得分 {}）。</translation>
    </message>
    <message>
        <source>The shot misses it, passing {} from its centre.</source>
        <translation>飞行的泡泡没有碰到它，在离它中心 {} 处擦过。</translation>
    </message>
    <message>
        <source>It is in the shot&apos;s way, {} ahead.</source>
        <translation>它挡在飞行路线上，位于前方 {} 处。</translation>
    </message>
    <message>
        <source>The shot reached it in this frame.</source>
        <translation>飞行的泡泡在本帧碰到了它。</translation>
    </message>
    <message>
        <source>The shot did not settle here: it stopped {} away, and another cell won.</source>
        <translation>泡泡没有落在这里：停下的位置离这里 {}，另一格胜出。</translation>
    </message>
    <message>
        <source>It did not pop: it is {}, and the search was for {}.</source>
        <translation>它没有消除：它是{}，而搜索的是{}。</translation>
    </message>
    <message>
        <source>It did not pop, as no match from {} reached it, nor fall, as it is {} from row 0.</source>
        <translation>它没有消除，因为从 {} 出发的匹配没有搜到它；也没有掉落，因为它经 {}连到第 0 行。</translation>
    </message>
    <message>
        <source>{} link</source>
        <translation>{} 步</translation>
    </message>
    <message>
        <source>{} links</source>
        <translation>{} 步</translation>
    </message>
    <message>
        <source>Nothing popped here: no chain of {} joins it to the shot in {}.</source>
        <translation>这里没有消除：没有{}泡泡把它连到落在 {} 的那一发。</translation>
    </message>
    <message>
        <source>It popped as one of {} in the {} group of the shot in {}; {} are needed.</source>
        <translation>它被消除了：落在 {2} 的那一发连成了 {0} 个{1}泡泡，它是其中之一；需要 {3} 个。</translation>
    </message>
    <message>
        <source>It did not pop: its {} group has only {} of the {} needed.</source>
        <translation>它没有消除：它所在的{}组只有 {} 个，需要 {} 个。</translation>
    </message>
    <message>
        <source>This bomb was set off by the shot in {}.</source>
        <translation>这颗炸弹被落在 {} 的那一发引爆。</translation>
    </message>
    <message>
        <source>It popped in the blast of the bomb in {}.</source>
        <translation>它被 {} 的炸弹炸掉了。</translation>
    </message>
    <message>
        <source>It fell: once the shot in {} had popped {}, no chain joined it to the ceiling.</source>
        <translation>它掉落了：落在 {} 的那一发消除 {}后，它与顶板不再相连。</translation>
    </message>
    <message>
        <source>would lose the game</source>
        <translation>会导致失败</translation>
    </message>
    <message>
        <source>pops {}, drops {} and frees {}</source>
        <translation>能消除 {}、掉落 {}、解救 {}</translation>
    </message>
    <message>
        <source>pops {} and drops {}</source>
        <translation>能消除 {}、掉落 {}</translation>
    </message>
    <message>
        <source>pops {}</source>
        <translation>能消除 {}</translation>
    </message>
    <message>
        <source>sets up a group of {}</source>
        <translation>能凑成 {} 个一组</translation>
    </message>
    <message>
        <source>matches nothing</source>
        <translation>没有匹配</translation>
    </message>
    <message>
        <source>no coloured bubble is left</source>
        <translation>彩色泡泡已全部清除</translation>
    </message>
    <message>
        <source>the ceiling is open</source>
        <translation>顶板已打通</translation>
    </message>
    <message>
        <source>the marked bubbles are free</source>
        <translation>带标记的泡泡已解救</translation>
    </message>
    <message>
        <source>a bubble rests past the lose line</source>
        <translation>有泡泡越过了失败线</translation>
    </message>
    <message>
        <source>no shots are left</source>
        <translation>发数已用完</translation>
    </message>
    <message>
        <source>the text is longer than {} rows of {} cells</source>
        <translation>文本超过了 {} 行、每行 {} 格</translation>
    </message>
    <message>
        <source>the text has more than {} rows</source>
        <translation>文本超过了 {} 行</translation>
    </message>
    <message>
        <source>the text holds no rows of bubbles, such as &quot;R G . B&quot;</source>
        <translation>文本中没有泡泡行，例如 &quot;R G . B&quot;</translation>
    </message>
    <message>
        <source>the text has {} rows, expected at most {}</source>
        <translation>文本有 {} 行，最多应为 {} 行</translation>
    </message>
    <message>
        <source>line {} {}</source>
        <translation>第 {} 行{}</translation>
    </message>
    <message>
        <source>line {} has {} cells, expected at most {}</source>
        <translation>第 {} 行有 {} 格，最多应为 {} 格</translation>
    </message>
    <message>
        <source>the rows hold no bubbles</source>
        <translation>这些行中没有泡泡</translation>
    </message>
    <message>
        <source>holds a stray &apos;{}&apos;, expected it only once after a bubble, which it marks</source>
        <translation>含有多余的“{}”，它只能在要标记的泡泡后面出现一次</translation>
    </message>
    <message>
        <source>{}: any event</source>
        <translation>{}：任何事件</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>there</source>
        <translation>存在</translation>
    </message>
    <message>
        <source>Steering error</source>
        <translation>转向误差</translation>
    </message>
    <message>
        <source>The standard deviation of the way that it steers.</source>
        <translation>转向角度的标准差。</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>反应时间</translation>
    </message>
    <message>
        <source>From seeing to steering.</source>
        <translation>从看到到转向所需的时间。</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>Turns a second</source>
        <translation>每秒转向次数</translation>
    </message>
    <message>
        <source>How often it looks and changes course.</source>
        <translation>观察并改变方向的频率。</translation>
    </message>
    <message>
        <source>Every frame</source>
        <translation>每帧</translation>
    </message>
    <message>
        <source>How far ahead it leads its prey and swerves from predators.</source>
        <translation>追猎物和躲避捕食者时的提前量。</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>{} second</source>
        <translation>{} 秒</translation>
    </message>
    <message>
        <source>{} seconds</source>
        <translation>{} 秒</translation>
    </message>
    <message>
        <source>Grow on the {}, and keep clear of the hunters.</source>
        <translation>吃{}长大，同时避开捕食者。</translation>
    </message>
    <message>
        <source>Move the Player Clear</source>
        <translation>把玩家移到空处</translation>
    </message>
    <message>
        <source>Add Small Fish</source>
        <translation>添加小鱼</translation>
    </message>
    <message>
        <source>Lower the Goal to {}</source>
        <translation>将目标降到 {}</translation>
    </message>
    <message>
        <source>Remove the Time Limit</source>
        <translation>移除时间限制</translation>
    </message>
    <message>
        <source>Trim to the World</source>
        <translation>裁剪到世界范围内</translation>
    </message>
    <message>
        <source>Move Inside</source>
        <translation>移入世界</translation>
    </message>
    <message>
        <source>Set Them Swimming</source>
        <translation>让它们游起来</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>line {}: &quot;populations&quot; {}</source>
        <translation>第 {} 行：&quot;populations&quot; {}</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>From the world&apos;s left edge.</source>
        <translation>到世界左边缘的距离。</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>From the world&apos;s top edge.</source>
        <translation>到世界上边缘的距离。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>体型</translation>
    </message>
    <message>
        <source>Its diameter.</source>
        <translation>它的直径。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Pixels a frame.</source>
        <translation>每帧移动的像素数。</translation>
    </message>
    <message>
        <source>Stays put</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>视野</translation>
    </message>
    <message>
        <source>How far it looks for prey and threats, when hunting or fleeing.</source>
        <translation>捕食或逃跑时，能发现多远的猎物和威胁。</translation>
    </message>
    <message>
        <source>Width and height, in pixels.</source>
        <translation>宽和高，以像素为单位。</translation>
    </message>
    <message>
        <source>width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>Drift straight, wander, school with its kind, patrol a drawn path, flee what can eat it, or hunt.</source>
        <translation>直游、漫游、与同类群游、沿绘制的路径巡逻、逃离能吃掉它的鱼，或者捕食。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>For the eye alone.</source>
        <translation>只影响外观。</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>The way it faces at first, counter-clockwise from the right.</source>
        <translation>初始朝向，从正右方起逆时针计。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Shown in the growth bar and the debugger.</source>
        <translation>显示在成长条和调试器中。</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many arrive, and the most that respawning keeps alive.</source>
        <translation>出现的数量，也是重生所维持的上限。</translation>
    </message>
    <message>
        <source>The range of diameters, in pixels.</source>
        <translation>直径的范围，以像素为单位。</translation>
    </message>
    <message>
        <source>least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>most</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>The range of speeds, in pixels a frame.</source>
        <translation>速度的范围，单位为像素/帧。</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Where they appear: x and y, then width and height. They may swim anywhere.</source>
        <translation>出现的位置：x、y，以及宽和高。出现后可以游到任何地方。</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>出现时间</translation>
    </message>
    <message>
        <source>When they appear.</source>
        <translation>出现的时间。</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>开局时</translation>
    </message>
    <message>
        <source>Respawn</source>
        <translation>重生</translation>
    </message>
    <message>
        <source>How quickly eaten fish are replaced.</source>
        <translation>被吃掉的鱼补充得多快。</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>/秒</translation>
    </message>
    <message>
        <source>Cannibal</source>
        <translation>同类相食</translation>
    </message>
    <message>
        <source>Whether they eat each other.</source>
        <translation>它们是否会互相吞食。</translation>
    </message>
    <message>
        <source>Win by reaching a size, or by staying alive for a time.</source>
        <translation>长到一定体型，或存活一定时间即可过关。</translation>
    </message>
    <message>
        <source>size</source>
        <translation>体型</translation>
    </message>
    <message>
        <source>survive</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>Goal size</source>
        <translation>目标体型</translation>
    </message>
    <message>
        <source>The size that wins, if the goal is a size.</source>
        <translation>过关目标为体型时，需要达到的体型。</translation>
    </message>
    <message>
        <source>Twice the start</source>
        <translation>初始的两倍</translation>
    </message>
    <message>
        <source>Survive for</source>
        <translation>生存时间</translation>
    </message>
    <message>
        <source>The time that wins, if the goal is to survive.</source>
        <translation>过关目标为生存时，需要存活的时间。</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>The level is lost if it is not won by then.</source>
        <translation>到时仍未过关即失败。</translation>
    </message>
    <message>
        <source>Eats under</source>
        <translation>可吃比例</translation>
    </message>
    <message>
        <source>A fish eats those under this share of its own size.</source>
        <translation>体型小于自身这个比例的鱼可以吃掉。</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>成长比例</translation>
    </message>
    <message>
        <source>A fish grows by this share of its prey&apos;s size.</source>
        <translation>每吃一条鱼，按猎物体型的这个比例长大。</translation>
    </message>
    <message>
        <source>{} overlapping pair</source>
        <translation>{} 对重叠</translation>
    </message>
    <message>
        <source>{} overlapping pairs</source>
        <translation>{} 对重叠</translation>
    </message>
    <message>
        <source>{} tile</source>
        <translation>{} 格</translation>
    </message>
    <message>
        <source>{} tiles</source>
        <translation>{} 格</translation>
    </message>
    <message>
        <source>{} pair</source>
        <translation>{} 对</translation>
    </message>
    <message>
        <source>{} pairs</source>
        <translation>{} 对</translation>
    </message>
    <message>
        <source>{} test</source>
        <translation>{} 次检测</translation>
    </message>
    <message>
        <source>{} tests</source>
        <translation>{} 次检测</translation>
    </message>
    <message>
        <source>{} overlap</source>
        <translation>{} 处重叠</translation>
    </message>
    <message>
        <source>{} overlaps</source>
        <translation>{} 处重叠</translation>
    </message>
    <message>
        <source>{} meal</source>
        <translation>{} 次进食</translation>
    </message>
    <message>
        <source>{} meals</source>
        <translation>{} 次进食</translation>
    </message>
    <message>
        <source>Reef tile</source>
        <translation>礁石格大小</translation>
    </message>
    <message>
        <source>The side of one square of reef.</source>
        <translation>一格礁石的边长。</translation>
    </message>
    <message>
        <source>a chart has more than the limit of {} notes</source>
        <translation>谱面超过了 {} 个音符的上限</translation>
    </message>
    <message>
        <source>a chart has more than the limit of {} tempo events</source>
        <translation>谱面超过了 {} 个曲速事件的上限</translation>
    </message>
    <message>
        <source>the file holds more than the limit of {} levels</source>
        <translation>文件超过了 {} 个关卡的上限</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>it is not WAV, Ogg, FLAC or MP3</source>
        <translation>它不是 WAV、Ogg、FLAC 或 MP3</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>找不到该文件</translation>
    </message>
    <message>
        <source>line {}: the pack has more than the limit of {} levels</source>
        <translation>第 {} 行：关卡包超过了 {} 个关卡的上限</translation>
    </message>
    <message>
        <source>line {}: a level has more than the limit of {} rows</source>
        <translation>第 {} 行：关卡超过了 {} 行的上限</translation>
    </message>
    <message>
        <source>line {}: row {} is too long, expected at most {} cells (rows hold 8 and 7 in turn)</source>
        <translation>第 {} 行：棋盘第 {} 行过长，最多应为 {} 格（各行交替为 8 格和 7 格）</translation>
    </message>
    <message>
        <source>line {}: &apos;{}&apos; is not a Frozen Bubble cell, expected - or a number from 0 to 7</source>
        <translation>第 {} 行：“{}”不是 Frozen Bubble 的格子，应为 - 或 0 到 7 的数字</translation>
    </message>
    <message>
        <source>{} holds only {} levels, and there is none to export</source>
        <translation>{}只能容纳{}关卡，没有可导出的关卡</translation>
    </message>
    <message>
        <source>the chart has no notes, so a MIDI file of it would hold nothing</source>
        <translation>谱面没有音符，导出的 MIDI 文件将是空的</translation>
    </message>
    <message>
        <source>the piece is longer than the limit of {} beats</source>
        <translation>乐曲超过了 {} 拍的上限</translation>
    </message>
    <message>
        <source>the piece is longer than the limit of {} ms</source>
        <translation>乐曲超过了 {} 毫秒的上限</translation>
    </message>
    <message>
        <source>the MIDI file holds no notes</source>
        <translation>MIDI 文件中没有音符</translation>
    </message>
    <message>
        <source>no track is chosen</source>
        <translation>没有选择任何音轨</translation>
    </message>
    <message>
        <source>{} ends too soon; is it truncated or corrupt?</source>
        <translation>{}过早结束；是否被截断或已损坏？</translation>
    </message>
    <message>
        <source>{} is corrupt: a variable-length number is longer than four bytes</source>
        <translation>{}已损坏：有一个变长数超过了四个字节</translation>
    </message>
    <message>
        <source>this is not a MIDI file, expected it to begin with &apos;MThd&apos;</source>
        <translation>这不是 MIDI 文件，开头应为 &quot;MThd&quot;</translation>
    </message>
    <message>
        <source>the MIDI type is {}, expected 0, 1 or 2</source>
        <translation>MIDI 类型为 {}，应为 0、1 或 2</translation>
    </message>
    <message>
        <source>the MIDI division has {} SMPTE frames a second, expected 24, 25, 29 or 30</source>
        <translation>MIDI 时基为每秒 {} 个 SMPTE 帧，应为 24、25、29 或 30</translation>
    </message>
    <message>
        <source>the MIDI division is 0 ticks, expected at least 1</source>
        <translation>MIDI 时基为 0，至少应为 1</translation>
    </message>
    <message>
        <source>{} is corrupt: data comes before any status byte</source>
        <translation>{}已损坏：数据出现在状态字节之前</translation>
    </message>
    <message>
        <source>the tracks hold more than the limit of {} notes in all</source>
        <translation>各音轨合计超过了 {} 个音符的上限</translation>
    </message>
    <message>
        <source>it is longer than the limit of {} minutes</source>
        <translation>长度超过了 {} 分钟的上限</translation>
    </message>
    <message>
        <source>loading was cancelled</source>
        <translation>加载已取消</translation>
    </message>
    <message>
        <source>it is damaged after {:.1f} s</source>
        <translation>{:.1f} 秒之后的内容已损坏</translation>
    </message>
    <message>
        <source>it holds no sound</source>
        <translation>其中没有声音</translation>
    </message>
    <message>
        <source>it cannot be unpacked: {}</source>
        <translation>无法解压：{}</translation>
    </message>
    <message>
        <source>there is no such file in {}</source>
        <translation>{} 中没有这个文件</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>它不是文件</translation>
    </message>
    <message>
        <source>there is no permission to read it</source>
        <translation>没有读取权限</translation>
    </message>
    <message>
        <source>it is damaged, or is not WAV, Ogg, FLAC or MP3</source>
        <translation>文件已损坏，或不是 WAV、Ogg、FLAC 或 MP3</translation>
    </message>
    <message>
        <source>its sample rate is {} Hz; expected {} to {}</source>
        <translation>采样率为 {} Hz；应为 {} 至 {}</translation>
    </message>
    <message>
        <source>it does not give its length</source>
        <translation>文件没有给出长度</translation>
    </message>
    <message>
        <source>there is no [HitObjects] section, as an osu!mania chart has; is the file cut short?</source>
        <translation>缺少 osu!mania 谱面应有的 [HitObjects] 段；文件是否不完整？</translation>
    </message>
    <message>
        <source>line {}: &apos;{}&apos; does not begin an osu!mania chart, expected &apos;osu file format v14&apos;</source>
        <translation>第 {} 行：“{}”不是 osu!mania 谱面的开头，应为“osu file format v14”</translation>
    </message>
    <message>
        <source>the archive holds no .osu file, expected an osu!mania set</source>
        <translation>压缩包中没有 .osu 文件，应为 osu!mania 谱面集</translation>
    </message>
    <message>
        <source>the set has no four-key osu!mania chart; {}</source>
        <translation>谱面集中没有四键的 osu!mania 谱面；{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos;: {}</source>
        <translation>“{}”：{}</translation>
    </message>
    <message>
        <source>the extension &apos;.{}&apos; is not a supported format, expected .{}, or none for a Frozen Bubble pack</source>
        <translation>不支持扩展名“.{}”，应为 .{}，Frozen Bubble 关卡包则不带扩展名</translation>
    </message>
    <message>
        <source>this is {}, not the {} that its name promises; give it the extension .{}</source>
        <translation>这是 {}，而不是文件名所表示的 {}；请把扩展名改为 .{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos;, which goes beside it, {}</source>
        <translation>随附的“{}”{}</translation>
    </message>
    <message>
        <source>there is no #NOTES tag, expected a StepMania file with a dance-single chart</source>
        <translation>没有 #NOTES 标签，应为含 dance-single 谱面的 StepMania 文件</translation>
    </message>
    <message>
        <source>there is no dance-single chart, only {}</source>
        <translation>没有 dance-single 谱面，只有 {}</translation>
    </message>
    <message>
        <source>{} chart</source>
        <translation>{} 张谱面</translation>
    </message>
    <message>
        <source>{} charts</source>
        <translation>{} 张谱面</translation>
    </message>
    <message>
        <source>line {}: #OFFSET is &apos;{}&apos;, expected seconds with a decimal point, such as -0.250</source>
        <translation>第 {} 行：#OFFSET 为“{}”，应为带小数点的秒数，例如 -0.250</translation>
    </message>
    <message>
        <source>line {}: #{} holds &apos;{}&apos;, expected beat=value with decimal points, such as 4.000=0.500</source>
        <translation>第 {} 行：#{} 含有“{}”，应为带小数点的“拍=值”，例如 4.000=0.500</translation>
    </message>
    <message>
        <source>line {}: #NOTES has {}, expected type:description:difficulty:meter:radar:rows</source>
        <translation>第 {} 行：#NOTES 有 {}，应为“类型:说明:难度:等级:雷达值:音符行”</translation>
    </message>
    <message>
        <source>{} part</source>
        <translation>{} 段</translation>
    </message>
    <message>
        <source>{} parts</source>
        <translation>{} 段</translation>
    </message>
    <message>
        <source>the charts have more than the limit of {} tempo events in all</source>
        <translation>各谱面合计超过了 {} 个曲速事件的上限</translation>
    </message>
    <message>
        <source>a chart is longer than the limit of {} beats</source>
        <translation>谱面超过了 {} 拍的上限</translation>
    </message>
    <message>
        <source>cannot be saved: it would pass the limit of {} MiB and not open again</source>
        <translation>无法保存：文件将超过 {} MiB 的上限，无法再打开</translation>
    </message>
    <message>
        <source>this is a folder, expected a file</source>
        <translation>这是文件夹，应为文件</translation>
    </message>
    <message>
        <source>cannot be read: {}</source>
        <translation>无法读取：{}</translation>
    </message>
    <message>
        <source>the file is larger than the limit of {} MiB</source>
        <translation>文件超过了 {} MiB 的上限</translation>
    </message>
    <message>
        <source>{}; save the file as UTF-8</source>
        <translation>{}；请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>cannot be saved: {}</source>
        <translation>无法保存：{}</translation>
    </message>
    <message>
        <source>this begins with &apos;{}&apos;, expected a Tiled map&apos;s XML or JSON</source>
        <translation>文件以“{}”开头，应为 Tiled 地图的 XML 或 JSON</translation>
    </message>
    <message>
        <source>the map lists it twice</source>
        <translation>地图重复列出了它</translation>
    </message>
    <message>
        <source>{} different tile</source>
        <translation>{} 种图块</translation>
    </message>
    <message>
        <source>{} different tiles</source>
        <translation>{} 种图块</translation>
    </message>
    <message>
        <source>line {}: {}</source>
        <translation>第 {} 行：{}</translation>
    </message>
    <message>
        <source>there are more properties than the limit of {} keys</source>
        <translation>属性数量超过了 {} 个键的上限</translation>
    </message>
    <message>
        <source>&quot;data&quot; is missing</source>
        <translation>缺少 &quot;data&quot;</translation>
    </message>
    <message>
        <source>the file holds more than the limit of {} values, and a board has at most 256 columns and 1024 rows</source>
        <translation>文件超过了 {} 个值的上限，而棋盘最多只有 256 列、1024 行</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is &apos;{}&apos;, expected {} or {}</source>
        <translation>&quot;{}&quot; 为“{}”，应为 {} 或 {}</translation>
    </message>
    <message>
        <source>a cell is &apos;{}&apos;, expected a tile&apos;s number from 0 to 4294967295</source>
        <translation>有一格为“{}”，应为 0 到 4294967295 的图块编号</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is missing, expected a whole number</source>
        <translation>缺少 &quot;{}&quot;，应为整数</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is &apos;{}&apos;, expected a whole number from {} to {}</source>
        <translation>&quot;{}&quot; 为“{}”，应为从 {} 到 {} 的整数</translation>
    </message>
    <message>
        <source>&quot;orientation&quot; is missing, expected hexagonal or staggered</source>
        <translation>缺少 &quot;orientation&quot;，应为 &quot;hexagonal&quot; 或 &quot;staggered&quot;</translation>
    </message>
    <message>
        <source>the map has more than the limit of {} tilesets</source>
        <translation>地图超过了 {} 个图块集的上限</translation>
    </message>
    <message>
        <source>nesting is deeper than the limit of {} levels</source>
        <translation>嵌套超过了 {} 层的上限</translation>
    </message>
    <message>
        <source>the data unpacks to more than the limit of {} MiB</source>
        <translation>数据解压后超过了 {} MiB 的上限</translation>
    </message>
    <message>
        <source>the encoding is &apos;{}&apos;, expected csv or base64</source>
        <translation>编码为“{}”，应为 &quot;csv&quot; 或 &quot;base64&quot;</translation>
    </message>
    <message>
        <source>the data is not base64</source>
        <translation>数据不是 base64</translation>
    </message>
    <message>
        <source>the compression is &apos;{}&apos;, expected zlib, gzip, zstd or none</source>
        <translation>压缩方式为“{}”，应为 &quot;zlib&quot;、&quot;gzip&quot;、&quot;zstd&quot; 或不压缩</translation>
    </message>
    <message>
        <source>the data ends in the middle of a cell</source>
        <translation>数据在一格的中途结束</translation>
    </message>
    <message>
        <source>the data holds {}, expected {} for its size of {} by {}</source>
        <translation>数据有 {0}，按 {2} × {3} 的大小应为 {1}</translation>
    </message>
    <message>
        <source>layer &apos;{}&apos;: {}</source>
        <translation>图层“{}”：{}</translation>
    </message>
    <message>
        <source>the property &apos;{}&apos; is &apos;{}&apos;, expected JSON</source>
        <translation>属性“{}”为“{}”，应为 JSON</translation>
    </message>
    <message>
        <source>in the map&apos;s properties, {}</source>
        <translation>在地图的属性中，{}</translation>
    </message>
    <message>
        <source>the file ends before its XML does; is it cut short?</source>
        <translation>文件在 XML 结束之前就中断了；是否不完整？</translation>
    </message>
    <message>
        <source>not valid XML: {}</source>
        <translation>不是有效的 XML：{}</translation>
    </message>
    <message>
        <source>the file declares XML entities, which Tiled never writes and which can expand past any limit</source>
        <translation>文件声明了 XML 实体；Tiled 从不写入实体，而实体展开后可能超出任何上限</translation>
    </message>
    <message>
        <source>this XML holds a &lt;{}&gt;, expected a Tiled &lt;{}&gt;</source>
        <translation>此 XML 的内容是 &lt;{}&gt;，应为 Tiled 的 &lt;{}&gt;</translation>
    </message>
    <message>
        <source>the zlib or gzip data is corrupt: {}</source>
        <translation>zlib 或 gzip 数据已损坏：{}</translation>
    </message>
    <message>
        <source>the zstd data is corrupt: {}</source>
        <translation>zstd 数据已损坏：{}</translation>
    </message>
    <message>
        <source>the zstd data is corrupt: it ends too soon</source>
        <translation>zstd 数据已损坏：过早结束</translation>
    </message>
    <message>
        <source>this is not a whole ZIP archive, as an osu!mania set is: {}</source>
        <translation>这不是完整的 ZIP 压缩包（osu!mania 谱面集应为 ZIP）：{}</translation>
    </message>
    <message>
        <source>with &apos;{}&apos; the archive unpacks to more than the limit of {} MiB</source>
        <translation>算上“{}”，压缩包解压后超过了 {} MiB 的上限</translation>
    </message>
    <message>
        <source>&apos;{}&apos; cannot be unpacked: {}</source>
        <translation>无法解压“{}”：{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is corrupt: {}</source>
        <translation>“{}”已损坏：{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is corrupt: it does not unpack to its stated size of {} bytes (the limit is {} MiB)</source>
        <translation>“{}”已损坏：解压后与声明的 {} 字节不符（上限为 {} MiB）</translation>
    </message>
    <message>
        <source>cannot be packed: {}</source>
        <translation>无法打包：{}</translation>
    </message>
    <message>
        <source>cannot be packed</source>
        <translation>无法打包</translation>
    </message>
    <message>
        <source>Error of aim</source>
        <translation>瞄准误差</translation>
    </message>
    <message>
        <source>How far each end of a swipe strays. Its timing errs in proportion.</source>
        <translation>划切两端的偏差。出手时机的误差与之成正比。</translation>
    </message>
    <message>
        <source>How long a fruit is on the screen before the bot can swipe at it.</source>
        <translation>水果出现在屏幕上多久之后，机器人才能去切。</translation>
    </message>
    <message>
        <source>Swipes</source>
        <translation>划切次数</translation>
    </message>
    <message>
        <source>The most that it makes in a second.</source>
        <translation>每秒最多划切的次数。</translation>
    </message>
    <message>
        <source>How far ahead it follows the fruit in sight, to wait for a better combo.</source>
        <translation>为等待更好的连切，对可见水果向前推算多久。</translation>
    </message>
    <message>
        <source>{} swipe</source>
        <translation>{} 次划切</translation>
    </message>
    <message>
        <source>{} swipes</source>
        <translation>{} 次划切</translation>
    </message>
    <message>
        <source>Fruit dropped</source>
        <translation>漏掉的水果</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>{} (frame {})</source>
        <translation>{}（第 {} 帧）</translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation>移除它</translation>
    </message>
    <message>
        <source>{} and {} more</source>
        <translation>{} 及另外 {} 个</translation>
    </message>
    <message>
        <source>There is no fruit to cut. Add a throw, or turn on random waves</source>
        <translation>没有可切的水果。请添加抛掷物，或开启随机波次</translation>
    </message>
    <message>
        <source>Some fruit never comes on screen: {}</source>
        <translation>有水果始终不会进入屏幕：{}</translation>
    </message>
    <message>
        <source>A bomb never comes on screen: {}</source>
        <translation>有炸弹始终不会进入屏幕：{}</translation>
    </message>
    <message>
        <source>A bomb never leaves, so the level does not end: {}</source>
        <translation>有炸弹永远不会离开，关卡无法结束：{}</translation>
    </message>
    <message>
        <source>Some fruit cannot be cut without touching a bomb: {}</source>
        <translation>有水果不碰炸弹就切不到：{}</translation>
    </message>
    <message>
        <source>The target score is {}, but all the fruit could give at most {}</source>
        <translation>目标分数为 {}，但全部水果最多只能得 {} 分</translation>
    </message>
    <message>
        <source>Use the Perfect Bot&apos;s Score</source>
        <translation>改用完美机器人的得分</translation>
    </message>
    <message>
        <source>Random waves never run out, so without a target score the level cannot be won</source>
        <translation>随机波次永不停止，没有目标分数就无法过关</translation>
    </message>
    <message>
        <source>Set a Target of 100</source>
        <translation>将目标设为 100</translation>
    </message>
    <message>
        <source>{} fruit of the first {} random waves never come on screen</source>
        <translation>前 {1} 个随机波次中有 {0} 个水果始终不会进入屏幕</translation>
    </message>
    <message>
        <source>Random waves</source>
        <translation>随机波次</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>{} throw</source>
        <translation>{} 个抛掷物</translation>
    </message>
    <message>
        <source>{} throws</source>
        <translation>{} 个抛掷物</translation>
    </message>
    <message>
        <source>{} and waves</source>
        <translation>{}及随机波次</translation>
    </message>
    <message>
        <source>line {}: &quot;waves&quot; {}</source>
        <translation>第 {} 行：&quot;waves&quot; {}</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>香蕉</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>西瓜</translation>
    </message>
    <message>
        <source>bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>A swipe cuts it by coming this near to its centre.</source>
        <translation>划切离它的中心这么近即可切中。</translation>
    </message>
    <message>
        <source>{} {} of wave {}</source>
        <translation>第 {2} 波的{0} {1}</translation>
    </message>
    <message>
        <source>Thrown at</source>
        <translation>抛出帧</translation>
    </message>
    <message>
        <source>The frame in which it is at its starting place.</source>
        <translation>它位于起始位置的那一帧。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>A banana adds 1 point and a watermelon 2. A bomb spoils the stroke.</source>
        <translation>香蕉加 1 分，西瓜加 2 分。碰到炸弹则这一刀作废。</translation>
    </message>
    <message>
        <source>Where it starts, from the screen&apos;s left edge.</source>
        <translation>起始位置到屏幕左边缘的距离。</translation>
    </message>
    <message>
        <source>Where it starts, from the screen&apos;s top edge. The bottom is at 600.</source>
        <translation>起始位置到屏幕上边缘的距离。底边为 600。</translation>
    </message>
    <message>
        <source>Speed across</source>
        <translation>水平速度</translation>
    </message>
    <message>
        <source>Pixels a frame, to the right.</source>
        <translation>每帧向右移动的像素数。</translation>
    </message>
    <message>
        <source>Speed down</source>
        <translation>向下速度</translation>
    </message>
    <message>
        <source>Pixels a frame at first. A throw upward is negative.</source>
        <translation>初始时每帧移动的像素数。向上抛为负。</translation>
    </message>
    <message>
        <source>has the &quot;count&quot; [{}], expected whole numbers</source>
        <translation>的 &quot;count&quot; 为 [{}]，应为整数</translation>
    </message>
    <message>
        <source>has the &quot;mix&quot; [0, 0, 0, 0], expected at least one share above 0</source>
        <translation>的 &quot;mix&quot; 为 [0, 0, 0, 0]，至少应有一项大于 0</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Throws fruit drawn from the seed, beside any placed.</source>
        <translation>除放置的抛掷物外，再按种子随机抛出水果。</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>From one wave to the next. The first is at frame 0.</source>
        <translation>相邻两波的间隔。第一波在第 0 帧。</translation>
    </message>
    <message>
        <source>How many a wave throws.</source>
        <translation>每波抛出的数量。</translation>
    </message>
    <message>
        <source>Most in the air</source>
        <translation>空中上限</translation>
    </message>
    <message>
        <source>A wave throws only while fewer than this are in the air.</source>
        <translation>空中的数量少于此值时，波次才会抛出。</translation>
    </message>
    <message>
        <source>Where they start, from the screen&apos;s left edge.</source>
        <translation>起始位置到屏幕左边缘的距离。</translation>
    </message>
    <message>
        <source>Where they start, from the screen&apos;s top edge.</source>
        <translation>起始位置到屏幕上边缘的距离。</translation>
    </message>
    <message>
        <source>Pixels a frame at first. Upward is negative.</source>
        <translation>初始时每帧移动的像素数。向上为负。</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>种类比例</translation>
    </message>
    <message>
        <source>The shares of apples, bananas, watermelons and bombs.</source>
        <translation>苹果、香蕉、西瓜和炸弹各占的份额。</translation>
    </message>
    <message>
        <source>A dropped fruit costs one, and so does a stroke that touches a bomb.</source>
        <translation>漏掉一个水果，或一刀碰到炸弹，都会失去一条命。</translation>
    </message>
    <message>
        <source>Target score</source>
        <translation>目标分数</translation>
    </message>
    <message>
        <source>The score that wins. Without one, the player must outlast the throws.</source>
        <translation>达到即可过关。不设目标时，玩家必须坚持到抛掷结束。</translation>
    </message>
    <message>
        <source>Whether touching a bomb costs a life, or ends the game.</source>
        <translation>碰到炸弹是失去一条命，还是直接结束游戏。</translation>
    </message>
    <message>
        <source>life</source>
        <translation>扣命</translation>
    </message>
    <message>
        <source>end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Added to the downward speed each frame.</source>
        <translation>每帧加到向下速度上的值。</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>A swipe {}</source>
        <translation>一次划切：{}</translation>
    </message>
    <message>
        <source>{} was cut</source>
        <translation>{} 被切开</translation>
    </message>
    <message>
        <source>{} was touched</source>
        <translation>碰到了{}</translation>
    </message>
    <message>
        <source>{} was dropped</source>
        <translation>漏掉了{}</translation>
    </message>
    <message>
        <source>{} was thrown</source>
        <translation>抛出了{}</translation>
    </message>
    <message>
        <source>Greedy found {} of the {} to be had</source>
        <translation>本可得 {1}，贪心算法只找到 {0} 分</translation>
    </message>
    <message>
        <source>{} in the air, {} on the screen.</source>
        <translation>空中有 {} 个，屏幕内有 {} 个。</translation>
    </message>
    <message>
        <source>{} cannot be cut: its centre is off the screen</source>
        <translation>切不到{}：它的中心在屏幕外</translation>
    </message>
    <message>
        <source>{}: {}, at {} px from the closest point {} with a radius of {}</source>
        <translation>{0}：{1}，距最近点 {3} 为 {2} 像素，半径 {4}</translation>
    </message>
    <message>
        <source>Nobody swipes. The best swipe would be {}</source>
        <translation>没有人划切。最佳划切为：{}</translation>
    </message>
    <message>
        <source>Swipe {}</source>
        <translation>划切：{}</translation>
    </message>
    <message>
        <source>The stroke is dragged {}</source>
        <translation>这一刀继续拖动：{}</translation>
    </message>
    <message>
        <source>Neither planner has a safe cut</source>
        <translation>两种算法都没有安全的切法</translation>
    </message>
    <message>
        <source>Both planners find {}</source>
        <translation>两种算法都能得 {}</translation>
    </message>
    <message>
        <source>Greedy falls short: {} of {}</source>
        <translation>贪心不及精确：{} 分对 {}</translation>
    </message>
    <message>
        <source>throw {}</source>
        <translation>抛掷物 {}</translation>
    </message>
    <message>
        <source>Play goes on</source>
        <translation>游戏继续</translation>
    </message>
    <message>
        <source>The target score was reached</source>
        <translation>达到了目标分数</translation>
    </message>
    <message>
        <source>Every throw is gone, with a life left</source>
        <translation>抛掷全部结束，仍有生命剩余</translation>
    </message>
    <message>
        <source>The last life was lost</source>
        <translation>失去了最后一条命</translation>
    </message>
    <message>
        <source>A bomb was touched</source>
        <translation>碰到了炸弹</translation>
    </message>
    <message>
        <source>The fruit ran out short of the target score</source>
        <translation>水果已抛完，未达到目标分数</translation>
    </message>
    <message>
        <source>at {}</source>
        <translation>在 {}</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>贪心</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>{} candidate</source>
        <translation>{} 个候选</translation>
    </message>
    <message>
        <source>{} candidates</source>
        <translation>{} 个候选</translation>
    </message>
    <message>
        <source>a sample of {}</source>
        <translation>抽样的 {}</translation>
    </message>
    <message>
        <source>{}: nothing to cut</source>
        <translation>{}：没有可切的</translation>
    </message>
    <message>
        <source>{}: no safe cut among {}</source>
        <translation>{}：{}中没有安全的切法</translation>
    </message>
    <message>
        <source>{}: {} for {} fruit {}, the best of {}</source>
        <translation>{0}：{3}，切 {2} 个水果得 {1}，在 {4}中最优</translation>
    </message>
    <message>
        <source>The stroke touched a bomb, and scores nothing</source>
        <translation>这一刀碰到了炸弹，不得分</translation>
    </message>
    <message>
        <source>The stroke cut {} fruit for {}, making {}</source>
        <translation>这一刀切中 {} 个水果，得 {}，总分 {}</translation>
    </message>
    <message>
        <source>off screen</source>
        <translation>在屏幕外</translation>
    </message>
    <message>
        <source>touched</source>
        <translation>碰到</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>切中</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>未切中</translation>
    </message>
    <message>
        <source>through {} and {}</source>
        <translation>穿过{} 和{}</translation>
    </message>
    <message>
        <source>a touch on {}</source>
        <translation>点一下{}</translation>
    </message>
    <message>
        <source>along the top of {}</source>
        <translation>沿{} 的顶部</translation>
    </message>
    <message>
        <source>through where a bomb&apos;s edge crosses {}</source>
        <translation>穿过炸弹边缘与{} 的交点</translation>
    </message>
    <message>
        <source>from {} to where a bomb&apos;s edge crosses {}</source>
        <translation>从{} 到炸弹边缘与{} 的交点</translation>
    </message>
    <message>
        <source>Ruled out by {}: {}</source>
        <translation>因{} 而排除：{}</translation>
    </message>
    <message>
        <source>Nothing: {}</source>
        <translation>不得分：{}</translation>
    </message>
    <message>
        <source>{}, stopping short of {}</source>
        <translation>{}，在{} 前收刀</translation>
    </message>
    <message>
        <source>{}, best yet: {}</source>
        <translation>{}，目前最优：{}</translation>
    </message>
    <message>
        <source>{} is dropped uncut, which costs a life</source>
        <translation>漏掉了{}，失去一条命</translation>
    </message>
    <message>
        <source>{} goes off, which ends the game</source>
        <translation>{} 爆炸，游戏结束</translation>
    </message>
    <message>
        <source>{} goes off, which costs a life</source>
        <translation>{} 爆炸，失去一条命</translation>
    </message>
    <message>
        <source>Greedy: lines through two centres</source>
        <translation>贪心：穿过两个中心的直线</translation>
    </message>
    <message>
        <source>Exact: lines that graze two edges</source>
        <translation>精确：与两条边缘相切的直线</translation>
    </message>
    <message>
        <source>Cut down for the crowd: of the later candidates, only the better ones are listed</source>
        <translation>数量过多，已精简：靠后的候选只列出较好的</translation>
    </message>
    <message>
        <source>Nothing is in the air</source>
        <translation>空中没有东西</translation>
    </message>
    <message>
        <source>{} leaves the screen, which costs nothing</source>
        <translation>{} 离开屏幕，没有损失</translation>
    </message>
    <message>
        <source>{} is thrown from {}</source>
        <translation>{} 从 {} 抛出</translation>
    </message>
    <message>
        <source>The level ends. {}</source>
        <translation>关卡结束。{}</translation>
    </message>
    <message>
        <source>With the best swipe, {}.</source>
        <translation>若采用最佳划切，{}。</translation>
    </message>
    <message>
        <source>It rules out {}.</source>
        <translation>它排除了 {}。</translation>
    </message>
    <message>
        <source>{} candidate line</source>
        <translation>{} 条候选直线</translation>
    </message>
    <message>
        <source>{} candidate lines</source>
        <translation>{} 条候选直线</translation>
    </message>
    <message>
        <source>Shown in the pack.</source>
        <translation>显示在关卡包中。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>What the level teaches, or a note to yourself.</source>
        <translation>这一关要教什么，或写给自己的备注。</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Words to find the level by, between commas.</source>
        <translation>用于查找关卡的词，以逗号分隔。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Decides everything random. The same seed and inputs give the same game.</source>
        <translation>决定所有随机内容。种子和输入相同，对局就相同。</translation>
    </message>
    <message>
        <source>line {}: the key &quot;{}&quot; is repeated, and saving would lose one of its values</source>
        <translation>第 {} 行：键 &quot;{}&quot; 重复，保存时会丢失其中一个值</translation>
    </message>
    <message>
        <source>line {}: an object has more than the limit of {} keys</source>
        <translation>第 {} 行：对象超过了 {} 个键的上限</translation>
    </message>
    <message>
        <source>line {}: the file ends before its JSON does; is it cut short?</source>
        <translation>第 {} 行：文件在 JSON 结束之前就中断了；是否不完整？</translation>
    </message>
    <message>
        <source>line {}: JSON has no comments, and saving would lose this one; move it into a &quot;description&quot;</source>
        <translation>第 {} 行：JSON 不支持注释，保存时会丢失这条注释；请把它移到 &quot;description&quot; 中</translation>
    </message>
    <message>
        <source>line {}: a comma stands before the closing &apos;{}&apos;, expected one more value or no comma</source>
        <translation>第 {} 行：结尾的“{}”之前有逗号，应再加一个值或去掉逗号</translation>
    </message>
    <message>
        <source>line {}: &quot;{}&quot; has more than the limit of {} entries</source>
        <translation>第 {} 行：&quot;{}&quot; 超过了 {} 项的上限</translation>
    </message>
    <message>
        <source>line {}: nesting is deeper than the limit of {} levels</source>
        <translation>第 {} 行：嵌套超过了 {} 层的上限</translation>
    </message>
    <message>
        <source>line {}: holds a NUL character, expected JSON text</source>
        <translation>第 {} 行：含有 NUL 字符，应为 JSON 文本</translation>
    </message>
    <message>
        <source>line {}: the value</source>
        <translation>第 {} 行：该值</translation>
    </message>
    <message>
        <source>line {}: &quot;{}&quot;</source>
        <translation>第 {} 行：&quot;{}&quot;</translation>
    </message>
    <message>
        <source>further unknown keys are kept without a warning</source>
        <translation>其余未知的键将予以保留，不再警告</translation>
    </message>
    <message>
        <source>{} is not a known key, so it is kept but has no effect{}</source>
        <translation>{} 不是已知的键，将予以保留但不起作用{}</translation>
    </message>
    <message>
        <source>{} is {}, expected {}</source>
        <translation>{} 为 {}，应为{}</translation>
    </message>
    <message>
        <source>{} {}</source>
        <translation>{} {}</translation>
    </message>
    <message>
        <source> (keys are lower case, and this has &quot;{}&quot;)</source>
        <translation>（键应为小写，而这里是 &quot;{}&quot;）</translation>
    </message>
    <message>
        <source>line {}: &quot;{}&quot; is missing, expected {}{}</source>
        <translation>第 {} 行：缺少 &quot;{}&quot;，应为{}{}</translation>
    </message>
    <message>
        <source>; did you mean to put it in &quot;{}&quot;?</source>
        <translation>；是否想把它放在 &quot;{}&quot; 中？</translation>
    </message>
    <message>
        <source>; did you mean &quot;{}&quot;?</source>
        <translation>；是否想写 &quot;{}&quot;？</translation>
    </message>
    <message>
        <source>line {}: &quot;{}&quot; is not an input of this game, expected {}</source>
        <translation>第 {} 行：&quot;{}&quot; 不是该游戏的输入，应为 {}</translation>
    </message>
    <message>
        <source>an object with one {}</source>
        <translation>含有 {} 之一的对象</translation>
    </message>
    <message>
        <source>line {}: &quot;format&quot; is {}, which is newer than the {} that this Levelscope reads; please update it</source>
        <translation>第 {} 行：&quot;format&quot; 为 {}，高于此 Levelscope 能读取的 {}；请更新程序</translation>
    </message>
    <message>
        <source>level {}, {}</source>
        <translation>第 {} 关，{}</translation>
    </message>
    <message>
        <source>this is a Tiled map, expected a Levelscope level or pack</source>
        <translation>这是 Tiled 地图，应为 Levelscope 关卡或关卡包</translation>
    </message>
    <message>
        <source>this is a recording, expected a level or pack; give it the extension .levelrun</source>
        <translation>这是录像，应为关卡或关卡包；请把扩展名改为 .levelrun</translation>
    </message>
    <message>
        <source>cannot be saved, as it would not open again: {}</source>
        <translation>无法保存，因为保存后将无法再打开：{}</translation>
    </message>
    <message>
        <source>text of 8 hexadecimal digits a frame</source>
        <translation>每帧 8 个十六进制数字的文本</translation>
    </message>
    <message>
        <source>line {}: &quot;hashes&quot; holds {}, expected {}: one for the start and one after each frame</source>
        <translation>第 {} 行：&quot;hashes&quot; 有 {} 个，应为 {} 个：开局一个，之后每帧一个</translation>
    </message>
    <message>
        <source>this is not a recording; `run --record` and the debugger make those</source>
        <translation>这不是录像；录像由 `run --record` 或调试器生成</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键位</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>拍</translation>
    </message>
    <message>
        <source>Counted from 0, such as 12, 12.5 or 12 1/3. Empty keeps the note at its time.</source>
        <translation>从 0 数起，例如 12、12.5 或 12 1/3。留空则音符固定在当前时间。</translation>
    </message>
    <message>
        <source>Off the grid</source>
        <translation>不在网格上</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>From the start of the music.</source>
        <translation>从音乐开头算起。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>How long it is held.</source>
        <translation>需要按住多久。</translation>
    </message>
    <message>
        <source>A tap</source>
        <translation>单点</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a beat, such as 12, 12.5 or 12 1/3</source>
        <translation>“{}”不是拍位，应形如 12、12.5 或 12 1/3</translation>
    </message>
    <message>
        <source>Timing error</source>
        <translation>时机误差</translation>
    </message>
    <message>
        <source>The deviation of its taps in a calm passage.</source>
        <translation>平缓段落中点击时机的标准差。</translation>
    </message>
    <message>
        <source>It taps a tile no sooner than this after the tile comes into sight.</source>
        <translation>方块出现后，至少要过这么久才会点击。</translation>
    </message>
    <message>
        <source>Taps a second</source>
        <translation>每秒点击次数</translation>
    </message>
    <message>
        <source>At this many notes a second its error doubles. No lane goes faster.</source>
        <translation>每秒音符数达到此值时误差加倍。单条轨道不会比这更快。</translation>
    </message>
    <message>
        <source>Notes that it keeps in mind. With more in its reaction time, it misreads lanes.</source>
        <translation>能同时记住的音符数。反应时间内的音符多于此数时会看错轨道。</translation>
    </message>
    <message>
        <source>{} tap</source>
        <translation>{} 次点击</translation>
    </message>
    <message>
        <source>{} taps</source>
        <translation>{} 次点击</translation>
    </message>
    <message>
        <source>The chart has no notes</source>
        <translation>谱面没有音符</translation>
    </message>
    <message>
        <source>Stacked on another</source>
        <translation>与其他音符重叠</translation>
    </message>
    <message>
        <source>Remove the Spares</source>
        <translation>移除多余的</translation>
    </message>
    <message>
        <source>Inside a hold</source>
        <translation>位于长按之中</translation>
    </message>
    <message>
        <source>Held to an end that is not after the head</source>
        <translation>长按的结尾不在开头之后</translation>
    </message>
    <message>
        <source>Make Them Taps</source>
        <translation>改为单点</translation>
    </message>
    <message>
        <source>Off the beat grid</source>
        <translation>不在节拍网格上</translation>
    </message>
    <message>
        <source>Snap to 1/48</source>
        <translation>吸附到 1/48</translation>
    </message>
    <message>
        <source>Past the music&apos;s end of {}</source>
        <translation>超出了音乐的结尾 {}</translation>
    </message>
    <message>
        <source>Cut Them Off</source>
        <translation>截掉它们</translation>
    </message>
    <message>
        <source>Before the music begins</source>
        <translation>早于音乐开头</translation>
    </message>
    <message>
        <source>The music file &apos;{}&apos; is not there</source>
        <translation>找不到音乐文件“{}”</translation>
    </message>
    <message>
        <source>In the lane of the row before</source>
        <translation>与上一行同轨</translation>
    </message>
    <message>
        <source>Change Lanes</source>
        <translation>更换轨道</translation>
    </message>
    <message>
        <source>Third in a row on one side</source>
        <translation>同侧连续第三个</translation>
    </message>
    <message>
        <source>In a row that has a tile already</source>
        <translation>所在的行已有方块</translation>
    </message>
    <message>
        <source>The perfect window of {} ms is wider than the good one of {} ms, which is the limit</source>
        <translation>完美区间 {} 毫秒宽于良好区间 {} 毫秒，而后者才是上限</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>无尽</translation>
    </message>
    <message>
        <source>endless, {}</source>
        <translation>无尽，{}</translation>
    </message>
    <message>
        <source>The MIDI note that the piano plays.</source>
        <translation>钢琴弹奏的 MIDI 音高。</translation>
    </message>
    <message>
        <source>A sound file, relative to the pack.</source>
        <translation>声音文件，路径相对于关卡包。</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>曲名</translation>
    </message>
    <message>
        <source>Of the song.</source>
        <translation>歌曲的名称。</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>艺术家</translation>
    </message>
    <message>
        <source>Who made the music.</source>
        <translation>音乐的作者。</translation>
    </message>
    <message>
        <source>Charter</source>
        <translation>谱师</translation>
    </message>
    <message>
        <source>Who made the chart.</source>
        <translation>谱面的作者。</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Its name in other games, such as Hard.</source>
        <translation>它在其他游戏中的难度名称，例如“困难”。</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Your own number for the difficulty, as StepMania shows it.</source>
        <translation>自定的难度数值，StepMania 会显示它。</translation>
    </message>
    <message>
        <source>Of the music. Notes after it are listed as problems.</source>
        <translation>音乐的长度。超出的音符会列为问题。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Each miss costs one.</source>
        <translation>每次失误失去一条命。</translation>
    </message>
    <message>
        <source>Pass accuracy</source>
        <translation>过关准确率</translation>
    </message>
    <message>
        <source>The share of a perfect run&apos;s points that wins, before the multiplier.</source>
        <translation>过关所需的得分占全完美得分的比例，不计倍率。</translation>
    </message>
    <message>
        <source>Scroll speed</source>
        <translation>滚动速度</translation>
    </message>
    <message>
        <source>Pixels a frame. It never changes when a note is hit.</source>
        <translation>每帧滚动的像素数。不影响音符的判定时间。</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>无尽模式</translation>
    </message>
    <message>
        <source>Play rows from the generator in place of the notes.</source>
        <translation>使用生成器生成的行，而不是谱面的音符。</translation>
    </message>
    <message>
        <source>Adaptive speed</source>
        <translation>自适应速度</translation>
    </message>
    <message>
        <source>Scroll faster for a precise player. Auto is on in endless mode alone.</source>
        <translation>玩家越精准，滚动越快。“自动”只在无尽模式下开启。</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Generator&apos;s rules</source>
        <translation>生成器规则</translation>
    </message>
    <message>
        <source>List a repeated lane, or three in a row on one side, as a problem.</source>
        <translation>将连续同轨或同侧连续三个列为问题。</translation>
    </message>
    <message>
        <source>Perfect scores</source>
        <translation>完美得分</translation>
    </message>
    <message>
        <source>Points before the multiplier.</source>
        <translation>乘以倍率之前的分数。</translation>
    </message>
    <message>
        <source>Good scores</source>
        <translation>良好得分</translation>
    </message>
    <message>
        <source>Combo step</source>
        <translation>连击步长</translation>
    </message>
    <message>
        <source>The multiplier rises by one with each so many hits in a row.</source>
        <translation>每连续击中这么多次，倍率加一。</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>方块高度</translation>
    </message>
    <message>
        <source>A tile is shorter where it must clear the next in its lane.</source>
        <translation>需要避开同轨的下一个方块时会变矮。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>After so many the run ends, and can be won.</source>
        <translation>这么多行之后对局结束，才可能过关。</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>不结束</translation>
    </message>
    <message>
        <source>Tempo range</source>
        <translation>曲速范围</translation>
    </message>
    <message>
        <source>Misses and combos take the tempo no further than these.</source>
        <translation>失误和连击不会让曲速超出这个范围。</translation>
    </message>
    <message>
        <source>Hits to rise</source>
        <translation>提速连击数</translation>
    </message>
    <message>
        <source>The tempo rises with each so many hits of a combo.</source>
        <translation>连击每达到这么多次，曲速就提升一次。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>How many errors are kept.</source>
        <translation>保留最近多少个误差。</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>分档</translation>
    </message>
    <message>
        <source>A mean error under these is sharp, steady or fair. Any more is loose.</source>
        <translation>平均误差低于这些值时，依次为精准、稳定、一般。再高则为松散。</translation>
    </message>
    <message>
        <source>sharp</source>
        <translation>精准</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>稳定</translation>
    </message>
    <message>
        <source>fair</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>The speed gained when sharp or steady, and lost when loose.</source>
        <translation>精准或稳定时增加的速度，以及松散时减少的速度。</translation>
    </message>
    <message>
        <source>loose</source>
        <translation>松散</translation>
    </message>
    <message>
        <source>Speed limits</source>
        <translation>速度界限</translation>
    </message>
    <message>
        <source>How far loose, steady and sharp play take the speed.</source>
        <translation>松散、稳定和精准各自最多能把速度带到多少。</translation>
    </message>
    <message>
        <source>Outliers from</source>
        <translation>剔除起点</translation>
    </message>
    <message>
        <source>With fewer errors than this, none is dropped.</source>
        <translation>误差个数少于此值时，不剔除离群值。</translation>
    </message>
    <message>
        <source>Outlier beyond</source>
        <translation>离群阈值</translation>
    </message>
    <message>
        <source>Deviations from the mean of the other errors.</source>
        <translation>偏离其余误差的平均值多少个标准差。</translation>
    </message>
    <message>
        <source>σ</source>
        <translation>σ</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>held</source>
        <translation>按住中</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>judged</source>
        <translation>已判定</translation>
    </message>
    <message>
        <source>off the grid</source>
        <translation>不在网格上</translation>
    </message>
    <message>
        <source>Note {}</source>
        <translation>音符 {}</translation>
    </message>
    <message>
        <source>Perfect: note {} in lane {}, {}; combo {:.0f}</source>
        <translation>完美：音符 {}，轨道 {}，{}；连击 {:.0f}</translation>
    </message>
    <message>
        <source>Good: note {} in lane {}, {}; combo {:.0f}</source>
        <translation>良好：音符 {}，轨道 {}，{}；连击 {:.0f}</translation>
    </message>
    <message>
        <source>Miss: a tap in lane {} at {} found no note</source>
        <translation>失误：轨道 {} 在 {} 的点击没有对应的音符</translation>
    </message>
    <message>
        <source>Miss: note {} in lane {} was left behind</source>
        <translation>失误：漏按了轨道 {1} 的音符 {0}</translation>
    </message>
    <message>
        <source>Miss: note {} in lane {} was let go early</source>
        <translation>失误：轨道 {1} 的音符 {0} 松手过早</translation>
    </message>
    <message>
        <source>The tempo went from {} to {} BPM</source>
        <translation>曲速从 {} 变为 {} BPM</translation>
    </message>
    <message>
        <source>The speed went from {} to {}, for a mean error of {} ms</source>
        <translation>平均误差 {2} 毫秒，速度从 {0} 变为 {1}</translation>
    </message>
    <message>
        <source>The hold of note {} in lane {} was kept</source>
        <translation>轨道 {1} 的音符 {0} 长按完成</translation>
    </message>
    <message>
        <source>The generator dealt note {} in lane {}, for {}</source>
        <translation>生成器在轨道 {1} 生成了音符 {0}，时间为 {2}</translation>
    </message>
    <message>
        <source>{} hold</source>
        <translation>{} 个长按</translation>
    </message>
    <message>
        <source>{} holds</source>
        <translation>{} 个长按</translation>
    </message>
    <message>
        <source>This frame runs from {} to {} ms</source>
        <translation>本帧从 {} 毫秒到 {} 毫秒</translation>
    </message>
    <message>
        <source>Tap in lane {} at {} ms</source>
        <translation>在 {1} 毫秒点击轨道 {0}</translation>
    </message>
    <message>
        <source>Note {} is taken ({}): it is the earliest unjudged within {} ms</source>
        <translation>击中音符 {}（{}）：它是 {} 毫秒内最早的未判定音符</translation>
    </message>
    <message>
        <source>Note {} is passed over ({}): it has been judged already</source>
        <translation>跳过音符 {}（{}）：它已判定过</translation>
    </message>
    <message>
        <source>Note {} is in reach too ({}), but the earlier note comes first</source>
        <translation>音符 {} 也在范围内（{}），但较早的音符优先</translation>
    </message>
    <message>
        <source>Note {} is out of reach: the tap is {}, and the limit is {} ms</source>
        <translation>音符 {} 超出范围：点击{}，而上限是 {} 毫秒</translation>
    </message>
    <message>
        <source>Lane {} is let go at {} ms, with no hold under way</source>
        <translation>轨道 {} 在 {} 毫秒松开，此时没有长按</translation>
    </message>
    <message>
        <source>Lane {} is let go {} ms before the end of note {}</source>
        <translation>轨道 {0} 在音符 {2} 结束前 {1} 毫秒松开</translation>
    </message>
    <message>
        <source>Note {} in lane {} is now more than {} ms behind</source>
        <translation>轨道 {1} 的音符 {0} 已过去超过 {2} 毫秒</translation>
    </message>
    <message>
        <source>The hold of note {} is kept</source>
        <translation>音符 {} 长按完成</translation>
    </message>
    <message>
        <source>Perfect: {}, within {} ms. Combo {} scores {} × {}</source>
        <translation>完美：{}，在 {} 毫秒以内。连击 {}，得分 {} × {}</translation>
    </message>
    <message>
        <source>Good: {}, beyond {} ms. Combo {} scores {} × {}</source>
        <translation>良好：{}，超过 {} 毫秒。连击 {}，得分 {} × {}</translation>
    </message>
    <message>
        <source>Miss: no unjudged note of this lane is within {} ms</source>
        <translation>失误：这条轨道在 {} 毫秒内没有未判定的音符</translation>
    </message>
    <message>
        <source>Miss: no tap took it within {} ms</source>
        <translation>失误：{} 毫秒内没有点击击中它</translation>
    </message>
    <message>
        <source>Miss: the hold was let go more than {} ms early</source>
        <translation>失误：长按提前超过 {} 毫秒松开</translation>
    </message>
    <message>
        <source>Adaptive speed weighs {}</source>
        <translation>自适应速度评定 {}</translation>
    </message>
    <message>
        <source>{} error</source>
        <translation>{} 个误差</translation>
    </message>
    <message>
        <source>{} errors</source>
        <translation>{} 个误差</translation>
    </message>
    <message>
        <source>Adaptive speed weighs {}, too few to tell an outlier</source>
        <translation>自适应速度评定 {}，太少，无法判断离群值</translation>
    </message>
    <message>
        <source>{} ms is dropped as an outlier</source>
        <translation>{} 毫秒作为离群值剔除</translation>
    </message>
    <message>
        <source>{} ms counts</source>
        <translation>{} 毫秒计入</translation>
    </message>
    <message>
        <source>{}: {}σ from the others&apos; mean of {} ms, σ being {} ms</source>
        <translation>{0}：偏离其余的平均值 {2} 毫秒达 {1}σ，σ 为 {3} 毫秒</translation>
    </message>
    <message>
        <source>The mean of {} ms is {} or more</source>
        <translation>平均值 {} 毫秒不低于 {}</translation>
    </message>
    <message>
        <source>The mean of {} ms is under {}</source>
        <translation>平均值 {} 毫秒低于 {}</translation>
    </message>
    <message>
        <source>{}: the speed goes from {} to {}</source>
        <translation>{}：速度从 {} 变为 {}</translation>
    </message>
    <message>
        <source>{}: the speed stays at {}</source>
        <translation>{}：速度保持 {}</translation>
    </message>
    <message>
        <source>{}: the speed of {} has reached its limit</source>
        <translation>{}：速度 {} 已达界限</translation>
    </message>
    <message>
        <source>The tempo of {} BPM has reached its limit</source>
        <translation>曲速 {} BPM 已达界限</translation>
    </message>
    <message>
        <source>The miss takes the tempo from {} to {} BPM</source>
        <translation>失误使曲速从 {} 变为 {} BPM</translation>
    </message>
    <message>
        <source>The combo takes the tempo from {} to {} BPM</source>
        <translation>连击使曲速从 {} 变为 {} BPM</translation>
    </message>
    <message>
        <source>The generator deals note {}</source>
        <translation>生成器生成音符 {}</translation>
    </message>
    <message>
        <source>Lane {} is a candidate</source>
        <translation>轨道 {} 是候选</translation>
    </message>
    <message>
        <source>Lane {} is struck out: the row before is in it</source>
        <translation>排除轨道 {}：上一行就在这条轨道</translation>
    </message>
    <message>
        <source>Lane {} is struck out: it would be the third in a row on its side</source>
        <translation>排除轨道 {}：会成为同侧连续第三个</translation>
    </message>
    <message>
        <source>Lane {} is drawn, for {} ms at {} BPM</source>
        <translation>抽中轨道 {}，时间 {} 毫秒，曲速 {} BPM</translation>
    </message>
    <message>
        <source>Lost: no life is left</source>
        <translation>失败：生命已用完</translation>
    </message>
    <message>
        <source>Won: an accuracy of {} passes the {} needed</source>
        <translation>过关：准确率 {}，达到了所需的 {}</translation>
    </message>
    <message>
        <source>Lost: an accuracy of {} is short of the {} needed</source>
        <translation>失败：准确率 {}，未达到所需的 {}</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>准时</translation>
    </message>
    <message>
        <source>{} ms early</source>
        <translation>偏早 {} 毫秒</translation>
    </message>
    <message>
        <source>{} ms late</source>
        <translation>偏晚 {} 毫秒</translation>
    </message>
    <message>
        <source>Bubble lessons</source>
        <translation>泡泡入门课</translation>
    </message>
    <message>
        <source>Fish lessons</source>
        <translation>大鱼入门课</translation>
    </message>
    <message>
        <source>Fruit lessons</source>
        <translation>水果入门课</translation>
    </message>
    <message>
        <source>Tiles lessons</source>
        <translation>钢琴块入门课</translation>
    </message>
    <message>
        <source>there is not enough memory for it</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>won</source>
        <translation>过关</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>fish {}</source>
        <translation>鱼 {}</translation>
    </message>
    <message>
        <source>The player starts inside a predator ({}) and is eaten at once</source>
        <translation>玩家开局就在捕食者（{}）体内，会立刻被吃掉</translation>
    </message>
    <message>
        <source>The player starts inside a reef</source>
        <translation>玩家开局就在礁石里</translation>
    </message>
    <message>
        <source>Nothing is edible: the player needs fish under size {}</source>
        <translation>没有可吃的鱼：玩家需要体型小于 {} 的鱼</translation>
    </message>
    <message>
        <source>The food chain breaks at size {}, short of the goal of {}: no fish is left</source>
        <translation>食物链在体型 {} 处中断，达不到目标 {}：已经没有鱼了</translation>
    </message>
    <message>
        <source>The food chain breaks at size {}, short of the goal of {}: the smallest fish left is {}</source>
        <translation>食物链在体型 {} 处中断，达不到目标 {}：剩下最小的鱼体型为 {}</translation>
    </message>
    <message>
        <source>The region of {} reaches outside the world, so its fish are squeezed into the part inside</source>
        <translation>{}的区域超出了世界，其中的鱼会挤在世界内的部分</translation>
    </message>
    <message>
        <source>Placed outside the world: {}</source>
        <translation>放在了世界之外：{}</translation>
    </message>
    <message>
        <source>The behaviour of {} needs a speed, or a path to patrol</source>
        <translation>{}的行为需要速度或巡逻路径</translation>
    </message>
    <message>
        <source>The time limit of {} s ends before the {} s to survive</source>
        <translation>时间限制 {} 秒短于需要生存的 {} 秒</translation>
    </message>
    <message>
        <source>Spires</source>
        <translation>石林</translation>
    </message>
    <message>
        <source>Isles</source>
        <translation>群岛</translation>
    </message>
    <message>
        <source>Narrows</source>
        <translation>海峡</translation>
    </message>
    <message>
        <source>Basin</source>
        <translation>海盆</translation>
    </message>
    <message>
        <source>Minnows</source>
        <translation>米诺鱼</translation>
    </message>
    <message>
        <source>Sardines</source>
        <translation>沙丁鱼</translation>
    </message>
    <message>
        <source>Damsels</source>
        <translation>雀鲷</translation>
    </message>
    <message>
        <source>Gobies</source>
        <translation>虾虎鱼</translation>
    </message>
    <message>
        <source>Anthias</source>
        <translation>花鮨</translation>
    </message>
    <message>
        <source>Wrasse</source>
        <translation>隆头鱼</translation>
    </message>
    <message>
        <source>Morays</source>
        <translation>海鳝</translation>
    </message>
    <message>
        <source>Moray</source>
        <translation>海鳝</translation>
    </message>
    <message>
        <source>Barracuda</source>
        <translation>梭鱼</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>狗鱼</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>鲹鱼</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>鲹鱼</translation>
    </message>
    <message>
        <source>West {}</source>
        <translation>西侧{}</translation>
    </message>
    <message>
        <source>East {}</source>
        <translation>东侧{}</translation>
    </message>
    <message>
        <source>Intruders</source>
        <translation>入侵者</translation>
    </message>
    <message>
        <source>Fry</source>
        <translation>鱼苗</translation>
    </message>
    <message>
        <source>eater</source>
        <translation>进食者</translation>
    </message>
    <message>
        <source>prey</source>
        <translation>猎物</translation>
    </message>
    <message>
        <source>prey_size</source>
        <translation>猎物体型</translation>
    </message>
    <message>
        <source>new_size</source>
        <translation>新体型</translation>
    </message>
    <message>
        <source>Big fish</source>
        <translation>大鱼吃小鱼</translation>
    </message>
    <message>
        <source>Eat the smaller fish, and keep clear of the larger</source>
        <translation>吃掉比你小的鱼，躲开比你大的鱼</translation>
    </message>
    <message>
        <source>Player eats</source>
        <translation>玩家进食</translation>
    </message>
    <message>
        <source>Player is eaten</source>
        <translation>玩家被吃</translation>
    </message>
    <message>
        <source>Growth stage</source>
        <translation>成长阶段</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Other meals</source>
        <translation>其他进食</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>出现</translation>
    </message>
    <message>
        <source>population</source>
        <translation>鱼群</translation>
    </message>
    <message>
        <source>count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>A fish respawns</source>
        <translation>有鱼重生</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>鱼</translation>
    </message>
    <message>
        <source>Find pairs by</source>
        <translation>配对方法</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>quadtree</source>
        <translation>四叉树</translation>
    </message>
    <message>
        <source>all-pairs</source>
        <translation>两两检测</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>{} fish</source>
        <translation>{} 条鱼</translation>
    </message>
    <message>
        <source>a list of at most {} points such as [40, 25]</source>
        <translation>最多 {} 个点的列表，每个点形如 [40, 25]</translation>
    </message>
    <message>
        <source>a list of objects</source>
        <translation>对象列表</translation>
    </message>
    <message>
        <source>a list of rows such as &quot;..##.&quot;</source>
        <translation>各行的列表，每行形如 &quot;..##.&quot;</translation>
    </message>
    <message>
        <source>a row of at most {} tiles</source>
        <translation>最多 {} 格的一行</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>直游</translation>
    </message>
    <message>
        <source>wander</source>
        <translation>漫游</translation>
    </message>
    <message>
        <source>school</source>
        <translation>群游</translation>
    </message>
    <message>
        <source>patrol</source>
        <translation>巡逻</translation>
    </message>
    <message>
        <source>flee</source>
        <translation>逃跑</translation>
    </message>
    <message>
        <source>hunt</source>
        <translation>捕食</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>银色</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Population {}</source>
        <translation>鱼群 {}</translation>
    </message>
    <message>
        <source>makes {} fish in all, more than the limit of {}</source>
        <translation>合计 {} 条鱼，超过了 {} 条的上限</translation>
    </message>
    <message>
        <source>has the &quot;region&quot; [{}], expected a width and a height of at least 0</source>
        <translation>的 &quot;region&quot; 为 [{}]，宽和高应不小于 0</translation>
    </message>
    <message>
        <source>player size</source>
        <translation>玩家体型</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>fish eaten</source>
        <translation>已吃鱼数</translation>
    </message>
    <message>
        <source>fish alive</source>
        <translation>存活鱼数</translation>
    </message>
    <message>
        <source>growth stage</source>
        <translation>成长阶段</translation>
    </message>
    <message>
        <source>player x</source>
        <translation>玩家 x</translation>
    </message>
    <message>
        <source>player y</source>
        <translation>玩家 y</translation>
    </message>
    <message>
        <source>vx</source>
        <translation>x 速度</translation>
    </message>
    <message>
        <source>vy</source>
        <translation>y 速度</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>behaviour</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>waypoint</source>
        <translation>路点</translation>
    </message>
    <message>
        <source>Fish {}</source>
        <translation>鱼 {}</translation>
    </message>
    <message>
        <source>Fish {} ({})</source>
        <translation>鱼 {}（{}）</translation>
    </message>
    <message>
        <source>The player reached stage {}, and can eat {}</source>
        <translation>玩家进入第 {} 阶段，可以吃{}了</translation>
    </message>
    <message>
        <source>{} of {} arrived</source>
        <translation>{1}出现了 {0} 条</translation>
    </message>
    <message>
        <source>Fish {} of {} respawned</source>
        <translation>{1}的鱼 {0} 重生了</translation>
    </message>
    <message>
        <source>the grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>the quadtree</source>
        <translation>四叉树</translation>
    </message>
    <message>
        <source>all pairs</source>
        <translation>两两检测</translation>
    </message>
    <message>
        <source>tile ({}, {})</source>
        <translation>格子 ({}, {})</translation>
    </message>
    <message>
        <source>{} looks for prey within {} px</source>
        <translation>{}在 {} 像素内寻找猎物</translation>
    </message>
    <message>
        <source>Rule out {}: its own kind</source>
        <translation>排除{}：同类</translation>
    </message>
    <message>
        <source>Rule out {}: too big at {}</source>
        <translation>排除{}：体型 {}，太大</translation>
    </message>
    <message>
        <source>Rule out {} fish: out of sight</source>
        <translation>排除 {} 条鱼：在视野之外</translation>
    </message>
    <message>
        <source>{} scores {}: gain {} / ({} frames + 1) − risk {}</source>
        <translation>{} 得分 {}：收益 {} / ({} 帧 + 1) − 风险 {}</translation>
    </message>
    <message>
        <source>Risk {} from {}, {} px off the way</source>
        <translation>{1} 带来风险 {0}，偏离路线 {2} 像素</translation>
    </message>
    <message>
        <source>Choose {}, scoring {}</source>
        <translation>选择{}，得分 {}</translation>
    </message>
    <message>
        <source>No prey is in sight</source>
        <translation>视野内没有猎物</translation>
    </message>
    <message>
        <source>{} flees from {}</source>
        <translation>{} 逃离{}</translation>
    </message>
    <message>
        <source>{} ({}) will move by ({}, {})</source>
        <translation>{}（{}）将移动 ({}, {})</translation>
    </message>
    <message>
        <source>A reef blocks the way: search with A*</source>
        <translation>礁石挡路：用 A* 搜索</translation>
    </message>
    <message>
        <source>Expand {}: {} so far, about {} in all</source>
        <translation>展开{}：已走 {}，预计共 {}</translation>
    </message>
    <message>
        <source>Add {} to the frontier, at about {}</source>
        <translation>将{} 加入待访问，预计 {}</translation>
    </message>
    <message>
        <source>Found a path of {}</source>
        <translation>找到一条 {}的路径</translation>
    </message>
    <message>
        <source>No way through; the nearest approach is {}</source>
        <translation>无路可通；最接近的路径为 {}</translation>
    </message>
    <message>
        <source>Through {}</source>
        <translation>经过{}</translation>
    </message>
    <message>
        <source>Head for ({}, {}), the furthest tile in view</source>
        <translation>游向 ({}, {})，即看得见的最远一格</translation>
    </message>
    <message>
        <source>Test {} from {}</source>
        <translation>检测{1}给出的 {0}</translation>
    </message>
    <message>
        <source>{} against all after it: {}</source>
        <translation>{} 与其后所有的鱼：{}</translation>
    </message>
    <message>
        <source>Cell at ({}, {}): {} fish, {}</source>
        <translation>位于 ({}, {}) 的格子：{} 条鱼，{}</translation>
    </message>
    <message>
        <source>Node at ({}, {}): {} fish, {}</source>
        <translation>位于 ({}, {}) 的节点：{} 条鱼，{}</translation>
    </message>
    <message>
        <source>{} and {} overlap: {} apart, reach {}</source>
        <translation>{} 与{} 重叠：相距 {}，接触距离 {}</translation>
    </message>
    <message>
        <source>{} and {} miss: {} apart, reach {}</source>
        <translation>{} 与{} 未接触：相距 {}，接触距离 {}</translation>
    </message>
    <message>
        <source>{} by {}</source>
        <translation>{1}：{0}</translation>
    </message>
    <message>
        <source>Found {}</source>
        <translation>找到 {}</translation>
    </message>
    <message>
        <source>No meals</source>
        <translation>没有进食</translation>
    </message>
    <message>
        <source>{} and {} spare each other: one population</source>
        <translation>{} 与{} 互不相吃：同一鱼群</translation>
    </message>
    <message>
        <source>{} and {} spare each other: too near in size</source>
        <translation>{} 与{} 互不相吃：体型太接近</translation>
    </message>
    <message>
        <source>Move {} fish</source>
        <translation>移动 {} 条鱼</translation>
    </message>
    <message>
        <source>Respawn {} of {}</source>
        <translation>{1}重生 {0} 条</translation>
    </message>
    <message>
        <source>Bring in {} of {}</source>
        <translation>{1}出现 {0} 条</translation>
    </message>
    <message>
        <source>The end: {}</source>
        <translation>结束：{}</translation>
    </message>
    <message>
        <source>The bot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>{} does not see it: it is beyond {} px.</source>
        <translation>{} 看不到它：它在 {} 像素之外。</translation>
    </message>
    <message>
        <source>{} sees it, among more fish than the trace can list.</source>
        <translation>{} 看得到它，但鱼太多，记录中未能列出。</translation>
    </message>
    <message>
        <source>{} ruled it out as its own kind.</source>
        <translation>{} 排除了它：它们是同类。</translation>
    </message>
    <message>
        <source>{} ruled it out: its size of {} is not under {}.</source>
        <translation>{} 排除了它：它的体型 {} 不小于 {}。</translation>
    </message>
    <message>
        <source>Its best prey is {}, whose score of {} leads the {} in sight.</source>
        <translation>它的最佳猎物是{}，得分 {}，在视野内的 {} 条中最高。</translation>
    </message>
    <message>
        <source>It sees nothing that it can eat.</source>
        <translation>它没有看到能吃的鱼。</translation>
    </message>
    <message>
        <source>{} chose it: no prey beats its score of {}.</source>
        <translation>{} 选了它：得分 {}，没有更高的猎物。</translation>
    </message>
    <message>
        <source>{} passed it over: {} frames away at a risk of {}, it scores {}, and {} scores {}.</source>
        <translation>{} 没有选它：它在 {} 帧之外，风险 {}，得分 {}，而{} 得分 {}。</translation>
    </message>
    <message>
        <source>A reef is in the way, so it takes a path of {}.</source>
        <translation>礁石挡路，因此它走一条 {}的路径。</translation>
    </message>
    <message>
        <source>A reef is in the way, and it has found no path.</source>
        <translation>礁石挡路，它没有找到路径。</translation>
    </message>
    <message>
        <source>It flees from {}.</source>
        <translation>它正在逃离{}。</translation>
    </message>
    <message>
        <source>It overlaps {}, but they are of one population.</source>
        <translation>它与{} 重叠，但它们属于同一鱼群。</translation>
    </message>
    <message>
        <source>It overlaps {}, but they are too near in size to eat each other.</source>
        <translation>它与{} 重叠，但体型太接近，互相吃不了。</translation>
    </message>
    <message>
        <source>It was eaten by {}: they overlapped, and its size of {} is under {} of {}.</source>
        <translation>它被{0} 吃掉了：两者重叠，且它的体型 {1} 小于 {3} 的 {2} 倍。</translation>
    </message>
    <message>
        <source>It ate {} and grew to {}.</source>
        <translation>它吃掉了{}，长到 {}。</translation>
    </message>
    <message>
        <source>the player reached the goal size</source>
        <translation>玩家达到了目标体型</translation>
    </message>
    <message>
        <source>the player stayed alive long enough</source>
        <translation>玩家存活了足够长的时间</translation>
    </message>
    <message>
        <source>the player was eaten</source>
        <translation>玩家被吃掉了</translation>
    </message>
    <message>
        <source>time ran out</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>Cut down for the crowd: only the {} of {} tests nearest the selected fish are traced</source>
        <translation>数量过多，已精简：{1} 次检测中只记录离所选的鱼最近的 {0} 次</translation>
    </message>
    <message>
        <source>Cut down for the crowd: only {} overlaps without a meal are listed</source>
        <translation>数量过多，已精简：未进食的重叠只列出 {} 处</translation>
    </message>
    <message>
        <source>Cut down for the crowd: only the best and the nearest, {} of {} prey, are listed</source>
        <translation>数量过多，已精简：{1} 条猎物中只列出最好和最近的 {0} 条</translation>
    </message>
    <message>
        <source>Cut down for the crowd: only {} of {} fish ruled out are listed</source>
        <translation>数量过多，已精简：被排除的 {1} 条鱼中只列出 {0} 条</translation>
    </message>
    <message>
        <source>Cut down for the crowd: only {} of {} threats are listed</source>
        <translation>数量过多，已精简：{1} 个威胁中只列出 {0} 个</translation>
    </message>
    <message>
        <source>{} ate {} (size {}) and grew to {}</source>
        <translation>{} 吃掉了{}（体型 {}），长到 {}</translation>
    </message>
    <message>
        <source>fish up to size {}</source>
        <translation>体型不超过 {} 的鱼</translation>
    </message>
    <message>
        <source>{}, so titles may be garbled</source>
        <translation>{}，因此标题可能是乱码</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>等等</translation>
    </message>
    <message>
        <source>the music &apos;{}&apos; does not go with it: {}</source>
        <translation>音乐“{}”未能一并带上：{}</translation>
    </message>
    <message>
        <source>{} cannot hold the notes&apos; pitches</source>
        <translation>{}无法保存音符的音高</translation>
    </message>
    <message>
        <source>{} cannot hold the notes&apos; own keys</source>
        <translation>{}无法保存音符的自定义键</translation>
    </message>
    <message>
        <source>{} cannot hold the tempo events&apos; own keys</source>
        <translation>{}无法保存曲速事件的自定义键</translation>
    </message>
    <message>
        <source>notes are rounded to 1/{} beat; the worst error is {} ms</source>
        <translation>音符已取整到 1/{} 拍；最大误差为 {} 毫秒</translation>
    </message>
    <message>
        <source>notes are rounded to whole milliseconds; the worst error is {} ms</source>
        <translation>音符已取整到毫秒；最大误差为 {} 毫秒</translation>
    </message>
    <message>
        <source>{} cannot hold stops, delays or warps, so the notes keep their times and the beat starts again after each</source>
        <translation>{}无法保存停顿、延后或跳拍，因此音符保持原有时间，节拍在每处之后重新开始</translation>
    </message>
    <message>
        <source>{} more numbers became stones</source>
        <translation>另有 {} 个数字变成了石块</translation>
    </message>
    <message>
        <source>line {}: &apos;{}&apos; is not a colour from 0 to 7, so it became a stone in level {}</source>
        <translation>第 {} 行：“{}”不是 0 到 7 的颜色，在第 {} 关中变成了石块</translation>
    </message>
    <message>
        <source>{} cannot hold bubbles beyond its 8 columns, which are cut off</source>
        <translation>{}无法保存 8 列以外的泡泡，已将其裁掉</translation>
    </message>
    <message>
        <source>{} cannot hold more than 10 rows in its editor, though they are written</source>
        <translation>{}的编辑器无法容纳 10 行以上，但这些行仍已写入</translation>
    </message>
    <message>
        <source>{} cannot hold the marks on bubbles</source>
        <translation>{}无法保存泡泡上的标记</translation>
    </message>
    <message>
        <source>{} cannot hold stones, which become empty cells</source>
        <translation>{}无法保存石块，已改为空格子</translation>
    </message>
    <message>
        <source>{} cannot hold bombs, which become empty cells</source>
        <translation>{}无法保存炸弹，已改为空格子</translation>
    </message>
    <message>
        <source>{} cannot hold rainbows, which become empty cells</source>
        <translation>{}无法保存彩虹泡泡，已改为空格子</translation>
    </message>
    <message>
        <source>{} cannot hold random colours, which become empty cells</source>
        <translation>{}无法保存随机颜色，已改为空格子</translation>
    </message>
    <message>
        <source>{} (level {})</source>
        <translation>{}（第 {} 关）</translation>
    </message>
    <message>
        <source>{} (levels {})</source>
        <translation>{}（第 {} 关）</translation>
    </message>
    <message>
        <source>{} (levels {} and {} more)</source>
        <translation>{}（第 {} 关及另外 {} 关）</translation>
    </message>
    <message>
        <source>{} cannot hold levels of other games, which are left out</source>
        <translation>{}无法保存其他游戏的关卡，已将其略去</translation>
    </message>
    <message>
        <source>{} cannot hold more than one level in a file, so the rest are left out</source>
        <translation>{}的一个文件只能保存一个关卡，其余已略去</translation>
    </message>
    <message>
        <source>{} cannot hold a level&apos;s own &quot;{}&quot;</source>
        <translation>{}无法保存关卡的 &quot;{}&quot;</translation>
    </message>
    <message>
        <source>level {}: {}</source>
        <translation>第 {} 关：{}</translation>
    </message>
    <message>
        <source>{} cannot hold the pack&apos;s name</source>
        <translation>{}无法保存关卡包的名称</translation>
    </message>
    <message>
        <source>{} cannot hold the pack&apos;s &quot;{}&quot;</source>
        <translation>{}无法保存关卡包的 &quot;{}&quot;</translation>
    </message>
    <message>
        <source>{} (line {})</source>
        <translation>{}（第 {} 行）</translation>
    </message>
    <message>
        <source>{} (the first on line {})</source>
        <translation>{}（首次出现在第 {} 行）</translation>
    </message>
    <message>
        <source>everything is {} ms later, as MIDI has no time before 0</source>
        <translation>MIDI 没有 0 之前的时间，因此全部推后了 {} 毫秒</translation>
    </message>
    <message>
        <source>{} cannot hold lanes; a note with no pitch of its own plays C, D, E or G for its lane</source>
        <translation>{}无法保存轨道；没有音高的音符按所在轨道弹奏 C、D、E 或 G</translation>
    </message>
    <message>
        <source>{} note merged with another that starts at the same time</source>
        <translation>{} 个音符已与同时开始的音符合并</translation>
    </message>
    <message>
        <source>{} notes merged with another that starts at the same time</source>
        <translation>{} 个音符已与同时开始的音符合并</translation>
    </message>
    <message>
        <source>{} note thinned out</source>
        <translation>精简掉了 {} 个音符</translation>
    </message>
    <message>
        <source>{} notes thinned out</source>
        <translation>精简掉了 {} 个音符</translation>
    </message>
    <message>
        <source>{} drum note left out</source>
        <translation>略去了 {} 个鼓点音符</translation>
    </message>
    <message>
        <source>{} drum notes left out</source>
        <translation>略去了 {} 个鼓点音符</translation>
    </message>
    <message>
        <source>{} note of other tracks left out</source>
        <translation>略去了其他音轨的 {} 个音符</translation>
    </message>
    <message>
        <source>{} notes of other tracks left out</source>
        <translation>略去了其他音轨的 {} 个音符</translation>
    </message>
    <message>
        <source>{} time signature other than 4/4 dropped</source>
        <translation>丢弃了 {} 个非 4/4 的拍号</translation>
    </message>
    <message>
        <source>{} time signatures other than 4/4 dropped</source>
        <translation>丢弃了 {} 个非 4/4 的拍号</translation>
    </message>
    <message>
        <source>each note became a tap in a lane that follows the melody; lengths, loudness and instruments are dropped</source>
        <translation>每个音符都变成了单点，所在轨道跟随旋律起伏；时值、力度和乐器已丢弃</translation>
    </message>
    <message>
        <source>the file counts SMPTE time, not beats, so the grid may not match the music</source>
        <translation>文件按 SMPTE 时间而非节拍计时，网格可能与音乐不符</translation>
    </message>
    <message>
        <source>the MIDI file</source>
        <translation>MIDI 文件</translation>
    </message>
    <message>
        <source>the MIDI header</source>
        <translation>MIDI 文件头</translation>
    </message>
    <message>
        <source>MIDI track {}</source>
        <translation>MIDI 音轨 {}</translation>
    </message>
    <message>
        <source>{} cannot hold spaces in tags, which become underscores</source>
        <translation>{}无法保存标签中的空格，已改为下划线</translation>
    </message>
    <message>
        <source>{} cannot hold tempos outside 1 to 10000 BPM, though the notes keep their times</source>
        <translation>{}无法保存 1 至 10000 BPM 以外的曲速，但音符保持原有时间</translation>
    </message>
    <message>
        <source>{} cannot hold holds shorter than a millisecond, which become taps</source>
        <translation>{}无法保存短于一毫秒的长按，已改为单点</translation>
    </message>
    <message>
        <source>24 ms are added to every time, as osu! does for files before v5</source>
        <translation>所有时间都加了 24 毫秒，与 osu! 处理 v5 之前文件的方式一致</translation>
    </message>
    <message>
        <source>settings dropped: {}</source>
        <translation>丢弃的设置：{}</translation>
    </message>
    <message>
        <source>{} line of backgrounds, breaks and storyboard dropped</source>
        <translation>丢弃了 {} 行背景、休息段和故事板</translation>
    </message>
    <message>
        <source>{} lines of backgrounds, breaks and storyboard dropped</source>
        <translation>丢弃了 {} 行背景、休息段和故事板</translation>
    </message>
    <message>
        <source>{} unreadable line skipped</source>
        <translation>跳过了 {} 个无法读取的行</translation>
    </message>
    <message>
        <source>{} unreadable lines skipped</source>
        <translation>跳过了 {} 个无法读取的行</translation>
    </message>
    <message>
        <source>romanised Title</source>
        <translation>罗马字曲名</translation>
    </message>
    <message>
        <source>romanised Artist</source>
        <translation>罗马字艺术家</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>{} change of scroll speed dropped</source>
        <translation>丢弃了 {} 处滚动速度变化</translation>
    </message>
    <message>
        <source>{} changes of scroll speed dropped</source>
        <translation>丢弃了 {} 处滚动速度变化</translation>
    </message>
    <message>
        <source>{} tempo brought within 1 to 10000 BPM</source>
        <translation>{} 个曲速已调整到 1 至 10000 BPM 之内</translation>
    </message>
    <message>
        <source>{} tempos brought within 1 to 10000 BPM</source>
        <translation>{} 个曲速已调整到 1 至 10000 BPM 之内</translation>
    </message>
    <message>
        <source>kiai time and hidden bar lines</source>
        <translation>Kiai 时间和隐藏的小节线</translation>
    </message>
    <message>
        <source>{} hit sound dropped</source>
        <translation>丢弃了 {} 个打击音效</translation>
    </message>
    <message>
        <source>{} hit sounds dropped</source>
        <translation>丢弃了 {} 个打击音效</translation>
    </message>
    <message>
        <source>{} note changed from slider to hold</source>
        <translation>{} 个音符从滑条改为长按</translation>
    </message>
    <message>
        <source>{} notes changed from slider to hold</source>
        <translation>{} 个音符从滑条改为长按</translation>
    </message>
    <message>
        <source>{} note changed from hold to tap for having no length</source>
        <translation>{} 个音符因长度为零，从长按改为单点</translation>
    </message>
    <message>
        <source>{} notes changed from hold to tap for having no length</source>
        <translation>{} 个音符因长度为零，从长按改为单点</translation>
    </message>
    <message>
        <source>{} note changed from spinner to hold</source>
        <translation>{} 个音符从转盘改为长按</translation>
    </message>
    <message>
        <source>{} notes changed from spinner to hold</source>
        <translation>{} 个音符从转盘改为长按</translation>
    </message>
    <message>
        <source>this chart is for {} (Mode: {}), expected osu!mania (Mode: 3)</source>
        <translation>此谱面属于 {}（Mode: {}），应为 osu!mania（Mode: 3）</translation>
    </message>
    <message>
        <source>an unknown game</source>
        <translation>未知的游戏</translation>
    </message>
    <message>
        <source>CircleSize, the number of keys, is missing, expected 4</source>
        <translation>缺少表示键数的 CircleSize，应为 4</translation>
    </message>
    <message>
        <source>this chart is for {0} keys (CircleSize:{0}), expected 4</source>
        <translation>此谱面为 {0} 键（CircleSize:{0}），应为 4 键</translation>
    </message>
    <message>
        <source>there is no timing point, so the grid is at 60 BPM</source>
        <translation>没有时间点，因此网格采用 60 BPM</translation>
    </message>
    <message>
        <source>{} other file in the set left out, such as pictures and hit sounds</source>
        <translation>略去了谱面集中的另外 {} 个文件，例如图片和打击音效</translation>
    </message>
    <message>
        <source>{} other files in the set left out, such as pictures and hit sounds</source>
        <translation>略去了谱面集中的另外 {} 个文件，例如图片和打击音效</translation>
    </message>
    <message>
        <source>{} file left out for a path that leaves the set&apos;s folder</source>
        <translation>略去了 {} 个路径超出谱面集文件夹的文件</translation>
    </message>
    <message>
        <source>{} files left out for a path that leaves the set&apos;s folder</source>
        <translation>略去了 {} 个路径超出谱面集文件夹的文件</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is skipped: {}</source>
        <translation>已跳过“{}”：{}</translation>
    </message>
    <message>
        <source>the music &apos;{}&apos; is not among the set&apos;s sound files</source>
        <translation>谱面集的声音文件中没有音乐“{}”</translation>
    </message>
    <message>
        <source>an osu!mania chart</source>
        <translation>osu!mania 谱面</translation>
    </message>
    <message>
        <source>a ZIP archive, such as an osu!mania set</source>
        <translation>ZIP 压缩包（例如 osu!mania 谱面集）</translation>
    </message>
    <message>
        <source>a MIDI file</source>
        <translation>MIDI 文件</translation>
    </message>
    <message>
        <source>a StepMania chart</source>
        <translation>StepMania 谱面</translation>
    </message>
    <message>
        <source>a Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>XML, such as a Tiled map</source>
        <translation>XML（例如 Tiled 地图）</translation>
    </message>
    <message>
        <source>a Levelscope level or pack</source>
        <translation>Levelscope 关卡或关卡包</translation>
    </message>
    <message>
        <source>a Frozen Bubble pack</source>
        <translation>Frozen Bubble 关卡包</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Levelscope level or pack</source>
        <translation>Levelscope 关卡或关卡包</translation>
    </message>
    <message>
        <source>Frozen Bubble pack</source>
        <translation>Frozen Bubble 关卡包</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Tiled JSON 地图</translation>
    </message>
    <message>
        <source>osu!mania chart</source>
        <translation>osu!mania 谱面</translation>
    </message>
    <message>
        <source>osu!mania set</source>
        <translation>osu!mania 谱面集</translation>
    </message>
    <message>
        <source>StepMania SM file</source>
        <translation>StepMania SM 文件</translation>
    </message>
    <message>
        <source>StepMania SSC file</source>
        <translation>StepMania SSC 文件</translation>
    </message>
    <message>
        <source>MIDI file</source>
        <translation>MIDI 文件</translation>
    </message>
    <message>
        <source>StepMania&apos;s .sm</source>
        <translation>StepMania 的 .sm 格式</translation>
    </message>
    <message>
        <source>{} cannot hold tempo events between rows of 1/48 beat, so each such row gets a tempo that keeps the time</source>
        <translation>{}无法保存位于 1/48 拍的行之间的曲速事件，因此为这些行另设了曲速以保持时间不变</translation>
    </message>
    <message>
        <source>{} cannot hold more than one song&apos;s title and artist, so the first level&apos;s are used</source>
        <translation>{}只能保存一首歌的曲名和艺术家，因此采用了第一关的</translation>
    </message>
    <message>
        <source>{} cannot hold a tempo map for each chart, so notes keep their times on the first level&apos;s grid</source>
        <translation>{}无法为每张谱面分别保存曲速表，因此音符按第一关的网格保持原有时间</translation>
    </message>
    <message>
        <source>{} cannot hold music for each chart, so the first level&apos;s is used</source>
        <translation>{}无法为每张谱面分别保存音乐，因此采用了第一关的</translation>
    </message>
    <message>
        <source>{} cannot hold a chart without the song&apos;s music</source>
        <translation>{}无法保存不使用该歌曲音乐的谱面</translation>
    </message>
    <message>
        <source>{} left out for not being dance-single: {}</source>
        <translation>略去了 {}，因为不是 dance-single：{}</translation>
    </message>
    <message>
        <source>tags dropped: {}</source>
        <translation>丢弃的标签：{}</translation>
    </message>
    <message>
        <source>line {}: the file ends inside #{}; is it cut short?</source>
        <translation>第 {} 行：文件在 #{} 中途结束；是否不完整？</translation>
    </message>
    <message>
        <source>charts with no type</source>
        <translation>没有类型的谱面</translation>
    </message>
    <message>
        <source>{} value of #WARPS and #FAKES ignored, as StepMania reads those only in .ssc files</source>
        <translation>忽略了 #WARPS 和 #FAKES 的 {} 个值，因为 StepMania 只在 .ssc 文件中读取它们</translation>
    </message>
    <message>
        <source>{} values of #WARPS and #FAKES ignored, as StepMania reads those only in .ssc files</source>
        <translation>忽略了 #WARPS 和 #FAKES 的 {} 个值，因为 StepMania 只在 .ssc 文件中读取它们</translation>
    </message>
    <message>
        <source>{} chart timed by the song, as its own timing needs #VERSION 0.7</source>
        <translation>{} 张谱面采用了歌曲的时间设置，因为独立的时间设置需要 #VERSION 0.7</translation>
    </message>
    <message>
        <source>{} charts timed by the song, as its own timing needs #VERSION 0.7</source>
        <translation>{} 张谱面采用了歌曲的时间设置，因为独立的时间设置需要 #VERSION 0.7</translation>
    </message>
    <message>
        <source>StepMania would play &apos;{}&apos; beside it instead, which may hold more; open that, or their folder</source>
        <translation>StepMania 会改用旁边的“{}”，其中可能有更多内容；请打开该文件或它们所在的文件夹</translation>
    </message>
    <message>
        <source>{} character past the fourth column ignored</source>
        <translation>忽略了第四列之后的 {} 个字符</translation>
    </message>
    <message>
        <source>{} characters past the fourth column ignored</source>
        <translation>忽略了第四列之后的 {} 个字符</translation>
    </message>
    <message>
        <source>{} note changed from roll to hold</source>
        <translation>{} 个音符从连打改为长按</translation>
    </message>
    <message>
        <source>{} notes changed from roll to hold</source>
        <translation>{} 个音符从连打改为长按</translation>
    </message>
    <message>
        <source>{} hold tail with no head ignored</source>
        <translation>忽略了 {} 个没有开头的长按结尾</translation>
    </message>
    <message>
        <source>{} hold tails with no head ignored</source>
        <translation>忽略了 {} 个没有开头的长按结尾</translation>
    </message>
    <message>
        <source>{} mine dropped</source>
        <translation>丢弃了 {} 个地雷</translation>
    </message>
    <message>
        <source>{} mines dropped</source>
        <translation>丢弃了 {} 个地雷</translation>
    </message>
    <message>
        <source>{} lift dropped</source>
        <translation>丢弃了 {} 个抬起音符</translation>
    </message>
    <message>
        <source>{} lifts dropped</source>
        <translation>丢弃了 {} 个抬起音符</translation>
    </message>
    <message>
        <source>{} fake dropped</source>
        <translation>丢弃了 {} 个假音符</translation>
    </message>
    <message>
        <source>{} fakes dropped</source>
        <translation>丢弃了 {} 个假音符</translation>
    </message>
    <message>
        <source>{} keysound dropped</source>
        <translation>丢弃了 {} 个按键音</translation>
    </message>
    <message>
        <source>{} keysounds dropped</source>
        <translation>丢弃了 {} 个按键音</translation>
    </message>
    <message>
        <source>{} attack dropped</source>
        <translation>丢弃了 {} 个干扰效果</translation>
    </message>
    <message>
        <source>{} attacks dropped</source>
        <translation>丢弃了 {} 个干扰效果</translation>
    </message>
    <message>
        <source>{} unknown character dropped</source>
        <translation>丢弃了 {} 个未知字符</translation>
    </message>
    <message>
        <source>{} unknown characters dropped</source>
        <translation>丢弃了 {} 个未知字符</translation>
    </message>
    <message>
        <source>{} hold with no tail dropped</source>
        <translation>丢弃了 {} 个没有结尾的长按</translation>
    </message>
    <message>
        <source>{} holds with no tail dropped</source>
        <translation>丢弃了 {} 个没有结尾的长按</translation>
    </message>
    <message>
        <source>{} warped-over note dropped</source>
        <translation>丢弃了 {} 个被跳拍跳过的音符</translation>
    </message>
    <message>
        <source>{} warped-over notes dropped</source>
        <translation>丢弃了 {} 个被跳拍跳过的音符</translation>
    </message>
    <message>
        <source>{} note dropped for rounding onto another</source>
        <translation>丢弃了 {} 个取整后与其他音符重叠的音符</translation>
    </message>
    <message>
        <source>{} notes dropped for rounding onto another</source>
        <translation>丢弃了 {} 个取整后与其他音符重叠的音符</translation>
    </message>
    <message>
        <source>{} note rounded to 1/48 beat, as in StepMania</source>
        <translation>{} 个音符已取整到 1/48 拍，与 StepMania 一致</translation>
    </message>
    <message>
        <source>{} notes rounded to 1/48 beat, as in StepMania</source>
        <translation>{} 个音符已取整到 1/48 拍，与 StepMania 一致</translation>
    </message>
    <message>
        <source>{} note left out for falling on the row of another in its lane</source>
        <translation>略去了 {} 个与同轨其他音符落在同一行的音符</translation>
    </message>
    <message>
        <source>{} notes left out for falling on the row of another in its lane</source>
        <translation>略去了 {} 个与同轨其他音符落在同一行的音符</translation>
    </message>
    <message>
        <source>{} hold cut short before the next note in its lane</source>
        <translation>{} 个长按已在同轨的下一个音符之前截断</translation>
    </message>
    <message>
        <source>{} holds cut short before the next note in its lane</source>
        <translation>{} 个长按已在同轨的下一个音符之前截断</translation>
    </message>
    <message>
        <source>{} note changed from hold to tap for being shorter than a row</source>
        <translation>{} 个音符因短于一行，从长按改为单点</translation>
    </message>
    <message>
        <source>{} notes changed from hold to tap for being shorter than a row</source>
        <translation>{} 个音符因短于一行，从长按改为单点</translation>
    </message>
    <message>
        <source>{} missing tempo taken as 60 BPM, as in StepMania</source>
        <translation>{} 个缺失的曲速按 60 BPM 处理，与 StepMania 一致</translation>
    </message>
    <message>
        <source>{} missing tempos taken as 60 BPM, as in StepMania</source>
        <translation>{} 个缺失的曲速按 60 BPM 处理，与 StepMania 一致</translation>
    </message>
    <message>
        <source>{} warp made from negative stops and from negative or endless tempos</source>
        <translation>由负的停顿以及负的或无穷大的曲速生成了 {} 个跳拍</translation>
    </message>
    <message>
        <source>{} warps made from negative stops and from negative or endless tempos</source>
        <translation>由负的停顿以及负的或无穷大的曲速生成了 {} 个跳拍</translation>
    </message>
    <message>
        <source>{} negative timing value ignored, as in StepMania</source>
        <translation>忽略了 {} 个负的时间值，与 StepMania 一致</translation>
    </message>
    <message>
        <source>{} negative timing values ignored, as in StepMania</source>
        <translation>忽略了 {} 个负的时间值，与 StepMania 一致</translation>
    </message>
    <message>
        <source>line {}: holds bytes that are not {} text</source>
        <translation>第 {} 行：含有不属于 {} 文本的字节</translation>
    </message>
    <message>
        <source>the tileset &apos;{}&apos; is not read, so its tiles go by their ids alone: {}</source>
        <translation>未读取图块集“{}”，其图块仅按编号处理：{}</translation>
    </message>
    <message>
        <source>tiles became colours in the order of their ids: {}</source>
        <translation>图块已按编号顺序转为颜色：{}</translation>
    </message>
    <message>
        <source>{} past the eighth became stones</source>
        <translation>第八种之后的 {}变成了石块</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>用 { } 括起的对象</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>the map spans more than the limit of {} columns once transposed</source>
        <translation>转置后地图超过了 {} 列的上限</translation>
    </message>
    <message>
        <source>the map spans more than the limit of {} columns</source>
        <translation>地图超过了 {} 列的上限</translation>
    </message>
    <message>
        <source>the map spans more than the limit of {} rows once transposed</source>
        <translation>转置后地图超过了 {} 行的上限</translation>
    </message>
    <message>
        <source>the map spans more than the limit of {} rows</source>
        <translation>地图超过了 {} 行的上限</translation>
    </message>
    <message>
        <source>the properties of the layer &apos;{}&apos; are dropped</source>
        <translation>丢弃了图层“{}”的属性</translation>
    </message>
    <message>
        <source>the image layer &apos;{}&apos; is left out</source>
        <translation>略去了图像图层“{}”</translation>
    </message>
    <message>
        <source>the object layer &apos;{}&apos; is left out</source>
        <translation>略去了对象图层“{}”</translation>
    </message>
    <message>
        <source>the hidden layer &apos;{}&apos; is left out</source>
        <translation>略去了隐藏的图层“{}”</translation>
    </message>
    <message>
        <source>the hidden group &apos;{}&apos; is left out</source>
        <translation>略去了隐藏的图层组“{}”</translation>
    </message>
    <message>
        <source>the offset of the layer &apos;{}&apos; is ignored</source>
        <translation>忽略了图层“{}”的偏移</translation>
    </message>
    <message>
        <source>the map staggers its columns, so it is transposed: they become rows</source>
        <translation>地图按列错位，因此已转置：列变成了行</translation>
    </message>
    <message>
        <source>the map&apos;s staggered diamonds are read as hexagons, each with six neighbours</source>
        <translation>地图的交错菱形按六边形读取，每格有六个相邻格</translation>
    </message>
    <message>
        <source>the map is infinite, so it is cropped to the tiles in use</source>
        <translation>地图是无限的，因此已裁剪到用到的图块</translation>
    </message>
    <message>
        <source>{} tile layers are merged into one</source>
        <translation>{} 个图块图层已合并为一个</translation>
    </message>
    <message>
        <source>{} more layer left out or changed</source>
        <translation>另有 {} 个图层被略去或改动</translation>
    </message>
    <message>
        <source>{} more layers left out or changed</source>
        <translation>另有 {} 个图层被略去或改动</translation>
    </message>
    <message>
        <source>{} tile dropped from under those of a higher layer</source>
        <translation>丢弃了 {} 个被上层遮住的图块</translation>
    </message>
    <message>
        <source>{} tiles dropped from under those of a higher layer</source>
        <translation>丢弃了 {} 个被上层遮住的图块</translation>
    </message>
    <message>
        <source>{} tile read without the flip or rotation</source>
        <translation>{} 个图块的翻转或旋转已忽略</translation>
    </message>
    <message>
        <source>{} tiles read without the flip or rotation</source>
        <translation>{} 个图块的翻转或旋转已忽略</translation>
    </message>
    <message>
        <source>the {} property &apos;{}&apos; is dropped</source>
        <translation>丢弃了 {} 类型的属性“{}”</translation>
    </message>
    <message>
        <source>the property &apos;{0}&apos; is dropped, as a level has that key already; to set ours, name it {1}{0}</source>
        <translation>丢弃了属性“{0}”，因为关卡已有这个键；要设置该键，请将属性命名为 {1}{0}</translation>
    </message>
    <message>
        <source>the property {}</source>
        <translation>属性 {}</translation>
    </message>
    <message>
        <source>a shifted row has a tile in its last cell, so &quot;shifted_rows&quot; becomes full</source>
        <translation>有错位行的最后一格放了图块，因此 &quot;shifted_rows&quot; 改为 &quot;full&quot;</translation>
    </message>
    <message>
        <source>the zlib or gzip data is corrupt: it ends too soon</source>
        <translation>zlib 或 gzip 数据已损坏：过早结束</translation>
    </message>
    <message>
        <source>{} or {}</source>
        <translation>{} 或 {}</translation>
    </message>
    <message>
        <source>an object with its time in &quot;ms&quot;</source>
        <translation>在 &quot;ms&quot; 中给出时间的对象</translation>
    </message>
    <message>
        <source>a list of inputs in [ ]</source>
        <translation>用 [ ] 括起的输入列表</translation>
    </message>
    <message>
        <source>a list of levels</source>
        <translation>关卡列表</translation>
    </message>
    <message>
        <source>a list of at least one level, not an empty pack</source>
        <translation>至少含一个关卡的列表，不能是空的关卡包</translation>
    </message>
    <message>
        <source>text or a number</source>
        <translation>文本或数字</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>a level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>a list of inputs</source>
        <translation>输入列表</translation>
    </message>
    <message>
        <source>a list of bookmarks</source>
        <translation>书签列表</translation>
    </message>
    <message>
        <source>Notes missed</source>
        <translation>失误的音符</translation>
    </message>
    <message>
        <source>note</source>
        <translation>音符</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>error_ms</source>
        <translation>误差（毫秒）</translation>
    </message>
    <message>
        <source>combo</source>
        <translation>连击</translation>
    </message>
    <message>
        <source>Piano tiles</source>
        <translation>钢琴块</translation>
    </message>
    <message>
        <source>Tap each tile as it reaches the line, in time with the music</source>
        <translation>跟着音乐，点击到达判定线的方块</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Tempo change</source>
        <translation>曲速变化</translation>
    </message>
    <message>
        <source>bpm</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>from</source>
        <translation>原值</translation>
    </message>
    <message>
        <source>Speed change</source>
        <translation>速度变化</translation>
    </message>
    <message>
        <source>mean_error_ms</source>
        <translation>平均误差（毫秒）</translation>
    </message>
    <message>
        <source>A hold is kept</source>
        <translation>长按完成</translation>
    </message>
    <message>
        <source>A row is dealt</source>
        <translation>生成一行</translation>
    </message>
    <message>
        <source>Endless mode</source>
        <translation>无尽模式</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>歌曲</translation>
    </message>
    <message>
        <source>a lane: 0, 1, 2 or 3</source>
        <translation>轨道：0、1、2 或 3</translation>
    </message>
    <message>
        <source>beats from {} to {}, as a number or a fraction such as &quot;4 1/3&quot;</source>
        <translation>从 {} 到 {} 的拍位，写成数字或 &quot;4 1/3&quot; 这样的分数</translation>
    </message>
    <message>
        <source>either &quot;{}&quot; or &quot;{}&quot;, not both</source>
        <translation> &quot;{}&quot; 或 &quot;{}&quot; 之一，不能同时使用</translation>
    </message>
    <message>
        <source>&quot;{}&quot; beside &quot;{}&quot;</source>
        <translation>与 &quot;{1}&quot; 同时给出的 &quot;{0}&quot;</translation>
    </message>
    <message>
        <source>the beat that it acts on</source>
        <translation>它所作用的拍位</translation>
    </message>
    <message>
        <source>an object with one of &quot;{}&quot;</source>
        <translation>含有 &quot;{}&quot; 之一的对象</translation>
    </message>
    <message>
        <source>a list such as [{&quot;beat&quot;: 0, &quot;bpm&quot;: 120}]</source>
        <translation>形如 [{&quot;beat&quot;: 0, &quot;bpm&quot;: 120}] 的列表</translation>
    </message>
    <message>
        <source>a list such as [{&quot;beat&quot;: 4, &quot;lane&quot;: 0}]</source>
        <translation>形如 [{&quot;beat&quot;: 4, &quot;lane&quot;: 0}] 的列表</translation>
    </message>
    <message>
        <source>a note with a &quot;beat&quot;, or a time in &quot;ms&quot;</source>
        <translation>带有 &quot;beat&quot; 或时间 &quot;ms&quot; 的音符</translation>
    </message>
    <message>
        <source>0, 1, 2 or 3</source>
        <translation> 0、1、2 或 3</translation>
    </message>
    <message>
        <source>the path of a sound file</source>
        <translation>声音文件的路径</translation>
    </message>
    <message>
        <source>Perfect within</source>
        <translation>完美区间</translation>
    </message>
    <message>
        <source>A tap this near its note is perfect.</source>
        <translation>与音符相差在此范围内的点击为完美。</translation>
    </message>
    <message>
        <source>Good within</source>
        <translation>良好区间</translation>
    </message>
    <message>
        <source>A tap further than this from any note is a miss.</source>
        <translation>与任何音符相差都超过此值的点击为失误。</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>起始曲速</translation>
    </message>
    <message>
        <source>One row comes on each beat.</source>
        <translation>每拍出现一行。</translation>
    </message>
    <message>
        <source>Rises by</source>
        <translation>提升量</translation>
    </message>
    <message>
        <source>For a combo.</source>
        <translation>连击时提升的曲速。</translation>
    </message>
    <message>
        <source>Falls by</source>
        <translation>下降量</translation>
    </message>
    <message>
        <source>For a miss.</source>
        <translation>失误时下降的曲速。</translation>
    </message>
    <message>
        <source>A miss counts</source>
        <translation>失误计为</translation>
    </message>
    <message>
        <source>The error that stands for a miss.</source>
        <translation>一次失误折算成的误差。</translation>
    </message>
    <message>
        <source>Least σ</source>
        <translation>最小 σ</translation>
    </message>
    <message>
        <source>The deviation is taken to be at least this.</source>
        <translation>标准差至少按此值计。</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>multiplier</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>last error</source>
        <translation>最近误差</translation>
    </message>
    <message>
        <source>mean error</source>
        <translation>平均误差</translation>
    </message>
    <message>
        <source>tempo</source>
        <translation>曲速</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>ms to go</source>
        <translation>剩余毫秒</translation>
    </message>
    <message>
        <source>end ms</source>
        <translation>结束毫秒</translation>
    </message>
    <message>
        <source>beat</source>
        <translation>拍</translation>
    </message>
    <message>
        <source>{}. It costs a life</source>
        <translation>{}。失去一条命</translation>
    </message>
    <message>
        <source>{}. The combo of {} ends</source>
        <translation>{}。{} 连击中断</translation>
    </message>
    <message>
        <source>{}. </source>
        <translation>{}。</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>发数</translation>
    </message>
    <message>
        <source>Bubbles left over</source>
        <translation>剩下的泡泡</translation>
    </message>
    <message>
        <source>1 bubble starts past the lose line; raise the height to {} or erase it</source>
        <translation>1 个泡泡开局就越过了失败线；请把高度增加到 {}，或擦除它</translation>
    </message>
    <message>
        <source>{} bubbles start past the lose line; raise the height to {} or erase them</source>
        <translation>{} 个泡泡开局就越过了失败线；请把高度增加到 {}，或擦除它们</translation>
    </message>
    <message>
        <source>1 bubble hangs from nothing and will fall at the first pop</source>
        <translation>1 个泡泡悬空，第一次消除时就会掉落</translation>
    </message>
    <message>
        <source>{} bubbles hang from nothing and will fall at the first pop</source>
        <translation>{} 个泡泡悬空，第一次消除时就会掉落</translation>
    </message>
    <message>
        <source>1 bubble is marked, but the goal is not &quot;marked&quot;</source>
        <translation>1 个泡泡带有标记，但过关目标不是“标记”</translation>
    </message>
    <message>
        <source>{} bubbles are marked, but the goal is not &quot;marked&quot;</source>
        <translation>{} 个泡泡带有标记，但过关目标不是“标记”</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>钻石</translation>
    </message>
    <message>
        <source>Pennant</source>
        <translation>彩旗</translation>
    </message>
    <message>
        <source>Wreath</source>
        <translation>花环</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>铃铛</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>拱门</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>飞蛾</translation>
    </message>
    <message>
        <source>Chevron</source>
        <translation>燕尾</translation>
    </message>
    <message>
        <source>Twin {}s</source>
        <translation>一对{}</translation>
    </message>
    <message>
        <source>{} and Lanterns</source>
        <translation>{}与灯笼</translation>
    </message>
    <message>
        <source>Bubble shooter</source>
        <translation>泡泡射击</translation>
    </message>
    <message>
        <source>Bank shots, matches and drops on a hex board</source>
        <translation>在六边形棋盘上反弹、消除、掉落</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>Shot lands</source>
        <translation>泡泡落定</translation>
    </message>
    <message>
        <source>Pop</source>
        <translation>消除</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>掉落</translation>
    </message>
    <message>
        <source>Descend</source>
        <translation>下压</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>A bubble pops</source>
        <translation>有泡泡消除</translation>
    </message>
    <message>
        <source>A bubble falls</source>
        <translation>有泡泡掉落</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Target freed</source>
        <translation>解救目标</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>过关条件</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>泡泡供给</translation>
    </message>
    <message>
        <source>line {}: row {} of &quot;rows&quot; has {} cells, expected at most {} in a short shifted row</source>
        <translation>第 {} 行：&quot;rows&quot; 的第 {} 行有 {} 格，而错位的短行最多应为 {} 格</translation>
    </message>
    <message>
        <source>line {}: row {} of &quot;rows&quot; has {} cells, expected at most {}</source>
        <translation>第 {} 行：&quot;rows&quot; 的第 {} 行有 {} 格，最多应为 {} 格</translation>
    </message>
    <message>
        <source>bubbles</source>
        <translation>个</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>cells/frame</source>
        <translation>格/帧</translation>
    </message>
    <message>
        <source>shots fired</source>
        <translation>已发射</translation>
    </message>
    <message>
        <source>bubbles left</source>
        <translation>剩余泡泡</translation>
    </message>
    <message>
        <source>bubbles cleared</source>
        <translation>已清除泡泡</translation>
    </message>
    <message>
        <source>rows used</source>
        <translation>已用行数</translation>
    </message>
    <message>
        <source>current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>aim</source>
        <translation>瞄准角度</translation>
    </message>
    <message>
        <source>distance flown</source>
        <translation>飞行距离</translation>
    </message>
    <message>
        <source>targets freed</source>
        <translation>已解救目标</translation>
    </message>
    <message>
        <source>launcher row</source>
        <translation>发射器所在行</translation>
    </message>
    <message>
        <source>stars</source>
        <translation>星级</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>neighbours</source>
        <translation>相邻泡泡</translation>
    </message>
    <message>
        <source>neighbours alike</source>
        <translation>同色相邻泡泡</translation>
    </message>
    <message>
        <source>Match search for {}, not listing the cells seen already</source>
        <translation>匹配搜索：{}（不列出已访问的格子）</translation>
    </message>
    <message>
        <source>Ceiling search from row 0, not listing the cells seen already</source>
        <translation>顶板搜索：从第 0 行开始（不列出已访问的格子）</translation>
    </message>
    <message>
        <source>The shot settled here in this frame. {}</source>
        <translation>泡泡在本帧落在了这里。{}</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>石块</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>marked red</source>
        <translation>带标记的红色</translation>
    </message>
    <message>
        <source>marked green</source>
        <translation>带标记的绿色</translation>
    </message>
    <message>
        <source>marked blue</source>
        <translation>带标记的蓝色</translation>
    </message>
    <message>
        <source>marked yellow</source>
        <translation>带标记的黄色</translation>
    </message>
    <message>
        <source>marked purple</source>
        <translation>带标记的紫色</translation>
    </message>
    <message>
        <source>marked orange</source>
        <translation>带标记的橙色</translation>
    </message>
    <message>
        <source>marked white</source>
        <translation>带标记的白色</translation>
    </message>
    <message>
        <source>marked black</source>
        <translation>带标记的黑色</translation>
    </message>
    <message>
        <source>marked stone</source>
        <translation>带标记的石块</translation>
    </message>
    <message>
        <source>marked bomb</source>
        <translation>带标记的炸弹</translation>
    </message>
    <message>
        <source>marked rainbow</source>
        <translation>带标记的彩虹</translation>
    </message>
    <message>
        <source>marked random</source>
        <translation>带标记的随机</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Taps</source>
        <translation>点击次数</translation>
    </message>
    <message>
        <source>Hunters</source>
        <translation>捕食者</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>{} (in level {})</source>
        <translation>{}（第 {} 关）</translation>
    </message>
    <message>
        <source>list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>null</source>
        <translation>空值</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>布尔值</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>is now in another tool&apos;s format</source>
        <translation>已变成其他工具的格式</translation>
    </message>
    <message>
        <source>Found too many overlaps to count: meals are found without listing them</source>
        <translation>重叠多得无法计数：直接查找进食，不再列出重叠</translation>
    </message>
    <message>
        <source>the charts have more than the limit of {} notes in all</source>
        <translation>各谱面合计超过了 {} 个音符的上限</translation>
    </message>
    <message>
        <source>{} cannot hold line breaks in names, which become spaces</source>
        <translation>{}无法保存名称中的换行，已改为空格</translation>
    </message>
    <message>
        <source>&quot;type&quot; is &apos;{}&apos;, expected &quot;map&quot;, a Tiled map</source>
        <translation>&quot;type&quot; 为“{}”，应为 &quot;map&quot;，即 Tiled 地图</translation>
    </message>
    <message>
        <source>the data goes on far past its size of {} by {}, so it is not unpacked up to the limit of {} MiB</source>
        <translation>数据远远超出了 {} × {} 的大小，因此没有继续解压到 {} MiB 的上限</translation>
    </message>
    <message>
        <source>an object has more than the limit of {} keys</source>
        <translation>对象超过了 {} 个键的上限</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>文件结尾</translation>
    </message>
    <message>
        <source>a comma or ]</source>
        <translation>逗号或 ]</translation>
    </message>
    <message>
        <source>a key in straight double quotes</source>
        <translation>用半角双引号括起的键</translation>
    </message>
    <message>
        <source>a colon</source>
        <translation>冒号</translation>
    </message>
    <message>
        <source>a comma or }</source>
        <translation>逗号或 }</translation>
    </message>
    <message>
        <source>the closing quote; within quotes, write a line break as \n and a tab as \t</source>
        <translation>结束的引号；在引号内，换行应写作 \n，制表符应写作 \t</translation>
    </message>
    <message>
        <source>line {}: the number {} is too large</source>
        <translation>第 {} 行：数字 {} 太大</translation>
    </message>
    <message>
        <source>a number, text in straight double quotes, true, false, null, a list or an object</source>
        <translation>数字、用半角双引号括起的文本、true、false、null、列表或对象</translation>
    </message>
    <message>
        <source>line {}: not valid JSON: {} holds a bad escape or character; write a backslash as \\</source>
        <translation>第 {} 行：不是有效的 JSON：{} 含有错误的转义或字符；反斜杠应写作 \\</translation>
    </message>
    <message>
        <source>a digit</source>
        <translation>一位数字</translation>
    </message>
    <message>
        <source>line {}: not valid JSON at &apos;{}&apos;, expected {}</source>
        <translation>第 {} 行：“{}”处不是有效的 JSON，应为{}</translation>
    </message>
    <message>
        <source>Cut down for the crowd: the frame goes on for {}</source>
        <translation>数量过多，已精简：本帧还有 {}</translation>
    </message>
    <message>
        <source>Fruit slicer</source>
        <translation>切水果</translation>
    </message>
    <message>
        <source>Slice the fruit in combos, and spare the bombs</source>
        <translation>一刀连切多个水果，别碰炸弹</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>划切</translation>
    </message>
    <message>
        <source>Fruit is cut</source>
        <translation>切开水果</translation>
    </message>
    <message>
        <source>Stroke ends</source>
        <translation>一刀结束</translation>
    </message>
    <message>
        <source>fruit</source>
        <translation>水果</translation>
    </message>
    <message>
        <source>points</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Bomb is touched</source>
        <translation>碰到炸弹</translation>
    </message>
    <message>
        <source>Fruit is dropped</source>
        <translation>漏掉水果</translation>
    </message>
    <message>
        <source>A throw</source>
        <translation>抛出</translation>
    </message>
    <message>
        <source>Greedy falls short</source>
        <translation>贪心不及精确</translation>
    </message>
    <message>
        <source>greedy</source>
        <translation>贪心</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>shortfall</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>true, false or an object of settings</source>
        <translation>true、false 或包含设置的对象</translation>
    </message>
    <message>
        <source>Bomb penalty</source>
        <translation>炸弹惩罚</translation>
    </message>
    <message>
        <source>fruit cut</source>
        <translation>已切水果</translation>
    </message>
    <message>
        <source>in the air</source>
        <translation>空中数量</translation>
    </message>
    <message>
        <source>best points</source>
        <translation>最高得分</translation>
    </message>
    <message>
        <source>greedy points</source>
        <translation>贪心得分</translation>
    </message>
    <message>
        <source>greedy shortfall</source>
        <translation>贪心差值</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>age</source>
        <translation>已飞帧数</translation>
    </message>
    <message>
        <source>not touched</source>
        <translation>未碰到</translation>
    </message>
    <message>
        <source>grazing {} and {} {}</source>
        <translation>擦过{} 和{}，{}</translation>
    </message>
    <message>
        <source>Move {} in the air</source>
        <translation>移动空中的 {}</translation>
    </message>
    <message>
        <source>{}.</source>
        <translation>{}。</translation>
    </message>
    <message>
        <source>{}: {} → {}</source>
        <translation>{}：{} → {}</translation>
    </message>
    <message>
        <source>Generated {}</source>
        <translation>生成的关卡 {}</translation>
    </message>
    <message>
        <source>the number {}, without quotes</source>
        <translation>不带引号的数字 {}</translation>
    </message>
    <message>
        <source>text for each row, such as &quot;R G . B&quot;</source>
        <translation>每行一段文本，例如 &quot;R G . B&quot;</translation>
    </message>
    <message>
        <source>a list of rows</source>
        <translation>各行的列表</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>popped</source>
        <translation>消除数</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>掉落数</translation>
    </message>
    <message>
        <source>freed</source>
        <translation>解救数</translation>
    </message>
    <message>
        <source>total</source>
        <translation>总数</translation>
    </message>
    <message>
        <source>id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Recoloured {}</source>
        <translation>已为 {}重新着色</translation>
    </message>
    <message>
        <source>Player eaten</source>
        <translation>玩家被吃掉的位置</translation>
    </message>
    <message>
        <source>Mean speed of placed predators</source>
        <translation>已放置捕食者的平均速度</translation>
    </message>
    <message>
        <source>Added “{}”: {} hunters of size {} and speed {}</source>
        <translation>已添加“{}”：{} 条捕猎的鱼，大小 {}，速度 {}</translation>
    </message>
    <message>
        <source>Size of “{}”</source>
        <translation>“{}”的大小</translation>
    </message>
    <message>
        <source>Speed of “{}”</source>
        <translation>“{}”的速度</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>抛掷数</translation>
    </message>
    <message>
        <source>Mean radius of the throws</source>
        <translation>抛掷物的平均半径</translation>
    </message>
    <message>
        <source>Seconds from the first peak to the last</source>
        <translation>从第一个最高点到最后一个的秒数</translation>
    </message>
    <message>
        <source>{} ({})</source>
        <translation>{}（{}）</translation>
    </message>
    <message>
        <source>Keys 1 to 4 stand for lanes 0 to 3, from the left.</source>
        <translation>键位 1 到 4 从左起对应轨道 0 到 3。</translation>
    </message>
    <message>
        <source>{}: the note in lane {} (key {}) at {}</source>
        <translation>{0}：轨道 {1}（键位 {2}）上 {3} 处的音符</translation>
    </message>
    <message>
        <source>{}: {}, the first in lane {} (key {}) at {}</source>
        <translation>{0}：{1}，第一个在轨道 {2}（键位 {3}）的 {4} 处</translation>
    </message>
    <message>
        <source>Tempo in BPM</source>
        <translation>速度（BPM）</translation>
    </message>
    <message>
        <source>Opening tempo in BPM</source>
        <translation>起始速度（BPM）</translation>
    </message>
    <message>
        <source>{} keeps its course: in so dense a crowd, only one fish in {} looks round</source>
        <translation>{}保持航向：鱼群过于密集，每 {} 条鱼中只有一条观察四周</translation>
    </message>
    <message>
        <source>It is waiting for its turn to look round.</source>
        <translation>它在等待轮到自己观察四周。</translation>
    </message>
    <message>
        <source>What the perfect bot would do with {}</source>
        <translation>完美机器人会如何打出{}泡泡</translation>
    </message>
    <message>
        <source>What the perfect bot would do</source>
        <translation>完美机器人会怎么做</translation>
    </message>
    <message>
        <source>would be cut</source>
        <translation>会被切中</translation>
    </message>
</context>
<context>
    <name>levelscope::Breakpoints</name>
    <message>
        <source>Stopped at frame %1: %2</source>
        <translation>停在第 %1 帧：%2</translation>
    </message>
    <message>
        <source>Looking for a breakpoint</source>
        <translation>正在查找断点</translation>
    </message>
    <message>
        <source>No breakpoint was hit before the end.</source>
        <translation>直到结束都没有命中断点。</translation>
    </message>
    <message>
        <source>No breakpoint was hit back to the start.</source>
        <translation>直到开头都没有命中断点。</translation>
    </message>
    <message>
        <source>Breakpoint set on “%1”. %2 continues to it, %3 goes back to it.</source>
        <translation>已设置断点“%1”。%2 继续运行到断点，%3 回退到断点。</translation>
    </message>
    <message>
        <source>No breakpoint is set. Add one in the Breakpoints tab, or select a thing and press %1.</source>
        <translation>尚未设置断点。请在“断点”页添加，或选中对象后按 %1。</translation>
    </message>
</context>
<context>
    <name>levelscope::BreakpointsPanel</name>
    <message>
        <source>Remove the Breakpoint</source>
        <translation>移除断点</translation>
    </message>
    <message>
        <source>Break when</source>
        <translation>中断条件</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较方式</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Break on</source>
        <translation>中断于</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>%1 continues to the next breakpoint, and %2 goes back to the last. Select a thing on the canvas to break on it or on its fields.</source>
        <translation>%1 继续到下一个断点，%2 回到上一个。在画布上选中对象，即可对它或它的字段设置断点。</translation>
    </message>
</context>
<context>
    <name>levelscope::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>关卡画布</translation>
    </message>
</context>
<context>
    <name>levelscope::CommandPalette</name>
    <message>
        <source>Type a command, or the name of a level</source>
        <translation>输入命令或关卡名称</translation>
    </message>
    <message>
        <source>Nothing has that name. Try fewer letters.</source>
        <translation>没有匹配的名称。试试少输入几个字。</translation>
    </message>
    <message>
        <source>Open pack</source>
        <translation>已打开的关卡包</translation>
    </message>
    <message>
        <source>Go to level %1</source>
        <translation>转到第 %1 关</translation>
    </message>
    <message>
        <source>Command Palette</source>
        <translation>命令面板</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>%1, unavailable</source>
        <translation>%1，不可用</translation>
    </message>
</context>
<context>
    <name>levelscope::CustomPropertyList</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Name of a new custom property</source>
        <translation>新自定义属性的名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Value of a new custom property</source>
        <translation>新自定义属性的值</translation>
    </message>
    <message>
        <source>Text, a number, true or false, or any JSON. Put quotes around a number to make it text.</source>
        <translation>文本、数字、true 或 false，或任意 JSON。给数字加上引号即为文本。</translation>
    </message>
    <message>
        <source>Add the Property</source>
        <translation>添加属性</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>自定义属性</translation>
    </message>
    <message>
        <source>Remove the Property</source>
        <translation>移除属性</translation>
    </message>
    <message>
        <source>Data for your own game, saved with the level.</source>
        <translation>供你的游戏使用的数据，随关卡保存。</translation>
    </message>
    <message>
        <source>%L1 more are kept in the file.</source>
        <translation>文件中还保留着另外 %L1 项。</translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation>未更改：%1。</translation>
    </message>
    <message>
        <source>a property needs a name</source>
        <translation>属性必须有名称</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>移除“%1”</translation>
    </message>
</context>
<context>
    <name>levelscope::DebugCommands</name>
    <message>
        <source>Save Recor&amp;ding…</source>
        <translation>保存录像(&amp;D)…</translation>
    </message>
    <message>
        <source>Export &amp;View as PNG…</source>
        <translation>将视图导出为 PNG(&amp;V)…</translation>
    </message>
    <message>
        <source>Export &amp;Frames as PNGs…</source>
        <translation>将各帧导出为 PNG(&amp;F)…</translation>
    </message>
    <message>
        <source>Pause or Resume</source>
        <translation>暂停或继续</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Bot Plays</source>
        <translation>机器人代玩(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Take Over</source>
        <translation>接管(&amp;T)</translation>
    </message>
    <message>
        <source>Back to a Breakpoint</source>
        <translation>回退到断点</translation>
    </message>
    <message>
        <source>Previous Event</source>
        <translation>上一个事件</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Play Backward</source>
        <translation>倒放</translation>
    </message>
    <message>
        <source>Play Forward</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Next Event</source>
        <translation>下一个事件</translation>
    </message>
    <message>
        <source>Continue to a Breakpoint</source>
        <translation>继续到断点</translation>
    </message>
    <message>
        <source>Bookmark This Frame…</source>
        <translation>为本帧添加书签…</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>单步后退</translation>
    </message>
    <message>
        <source>Step Into</source>
        <translation>单步进入</translation>
    </message>
    <message>
        <source>Step Back Over</source>
        <translation>单步后退并跳过</translation>
    </message>
    <message>
        <source>Step Over</source>
        <translation>单步跳过</translation>
    </message>
    <message>
        <source>Step Out</source>
        <translation>单步跳出</translation>
    </message>
    <message>
        <source>Back a Second</source>
        <translation>后退一秒</translation>
    </message>
    <message>
        <source>Forward a Second</source>
        <translation>前进一秒</translation>
    </message>
    <message>
        <source>First Frame</source>
        <translation>第一帧</translation>
    </message>
    <message>
        <source>Last Frame</source>
        <translation>最后一帧</translation>
    </message>
    <message>
        <source>Break on the Selection</source>
        <translation>对所选对象设置断点</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Name for frame %1 (leave it empty to remove the bookmark):</source>
        <translation>第 %1 帧的书签名称（留空则移除书签）：</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>levelscope::DifficultyPanel</name>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Difficulty curve</source>
        <translation>难度曲线</translation>
    </message>
    <message>
        <source>%1 bot: %L2 of %L3 levels rated…</source>
        <translation>%1机器人：已评估 %L2 / %L3 个关卡…</translation>
    </message>
    <message>
        <source>Turn on Rating ▸ Rate While Editing.</source>
        <translation>请开启“评估 ▸ 编辑时评估”。</translation>
    </message>
    <message>
        <source>Add levels to the pack to see its difficulty curve.</source>
        <translation>向关卡包添加关卡后即可查看难度曲线。</translation>
    </message>
    <message>
        <source>%1 bot; higher is harder. No spikes.</source>
        <translation>%1机器人；越高越难。没有难度突增。</translation>
    </message>
    <message>
        <source>%1 bot; higher is harder. ▲ Spikes: %2</source>
        <translation>%1机器人；越高越难。▲ 难度突增：%2</translation>
    </message>
    <message>
        <source>%1 won (%2)</source>
        <translation>胜率 %1（%2）</translation>
    </message>
    <message>
        <source>not rated</source>
        <translation>未评估</translation>
    </message>
</context>
<context>
    <name>levelscope::DiskBanner</name>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Take the file&apos;s version. Undo brings yours back.</source>
        <translation>改用文件中的版本。撤销即可找回你的版本。</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Go on editing. The next save will replace the file.</source>
        <translation>继续编辑。下次保存将覆盖该文件。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Write the file again where it was.</source>
        <translation>在原位置重新写入文件。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save your version under another name.</source>
        <translation>用其他名称保存你的版本。</translation>
    </message>
    <message>
        <source>“%1” has been moved or deleted. Your work is still open here.</source>
        <translation>“%1”已被移动或删除。你的内容仍在这里。</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, which you have edited here.</source>
        <translation>其他程序更改了“%1”，而你也在这里编辑过它。</translation>
    </message>
    <message>
        <source>Another program has changed the file, and it cannot be read. %1</source>
        <translation>其他程序更改了该文件，现在无法读取。%1</translation>
    </message>
</context>
<context>
    <name>levelscope::DiskWatch</name>
    <message>
        <source>Reload from Disk</source>
        <translation>从磁盘重新加载</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program changed. Undo takes that back.</source>
        <translation>%1 已被其他程序更改，现已重新加载。可以撤销。</translation>
    </message>
    <message>
        <source>%1 was reloaded with warnings.</source>
        <translation>已重新加载 %1，但有警告。</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
</context>
<context>
    <name>levelscope::Document</name>
    <message>
        <source>A pack holds at most %L1 levels.</source>
        <translation>一个关卡包最多容纳 %L1 个关卡。</translation>
    </message>
    <message>
        <source>A pack keeps at least one level.</source>
        <translation>关卡包至少要保留一个关卡。</translation>
    </message>
</context>
<context>
    <name>levelscope::DocumentTabs</name>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Open packs</source>
        <translation>已打开的关卡包</translation>
    </message>
    <message>
        <source>Start Page</source>
        <translation>起始页</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>关闭 %1</translation>
    </message>
</context>
<context>
    <name>levelscope::EditorControls</name>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
</context>
<context>
    <name>levelscope::FileCommands</name>
    <message>
        <source>Levels, packs and recordings (%1)</source>
        <translation>关卡、关卡包和录像 (%1)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>%1 opened with warnings.</source>
        <translation>已打开 %1，但有警告。</translation>
    </message>
    <message>
        <source>“%1” was open last time, but did not open again.</source>
        <translation>上次打开的“%1”未能重新打开。</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>Imported %1 as a new pack; saving will not touch the original.</source>
        <translation>已将 %1 导入为新的关卡包；保存不会改动原文件。</translation>
    </message>
    <message>
        <source>Save “%1” before closing?</source>
        <translation>关闭前要保存“%1”吗？</translation>
    </message>
    <message>
        <source>What you have not saved will be lost.</source>
        <translation>未保存的内容将会丢失。</translation>
    </message>
    <message>
        <source>An export is still running.</source>
        <translation>导出仍在进行。</translation>
    </message>
    <message>
        <source>If you quit now, it may be left unfinished.</source>
        <translation>现在退出，导出可能不完整。</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>仍然退出</translation>
    </message>
</context>
<context>
    <name>levelscope::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;New Level</source>
        <translation>新建关卡(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Selected Levels (.json)…</source>
        <translation>所选关卡 (.json)…</translation>
    </message>
    <message>
        <source>Picture of the Level (.png)…</source>
        <translation>关卡图片 (.png)…</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>清空列表</translation>
    </message>
</context>
<context>
    <name>levelscope::HistoryPanel</name>
    <message>
        <source>As opened</source>
        <translation>打开时</translation>
    </message>
    <message>
        <source>%1  ·  saved</source>
        <translation>%1  ·  已保存</translation>
    </message>
    <message>
        <source>Undo history</source>
        <translation>撤销历史</translation>
    </message>
    <message>
        <source>Each edit to this pack is listed here. Click one to go back or forward to it.</source>
        <translation>对此关卡包的每次编辑都列在这里。点击某一项即可回退或前进到那里。</translation>
    </message>
</context>
<context>
    <name>levelscope::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Nothing is dropped or changed.</source>
        <translation>没有内容被丢弃或改动。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>%1 levels; the first has %2</source>
        <translation>共 %1 个关卡；第一关有 %2</translation>
    </message>
    <message>
        <source>Nothing to import</source>
        <translation>没有可导入的内容</translation>
    </message>
    <message>
        <source>What the import drops or changes</source>
        <translation>导入时丢弃或改动的内容</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>levelscope::InspectorPanel</name>
    <message>
        <source>Click anything on the canvas to see its fields, its history, and why it fared as it did.</source>
        <translation>点击画布上的任意对象，查看它的字段、历史，以及为何会有这样的结果。</translation>
    </message>
    <message>
        <source>Frame %1: %2</source>
        <translation>第 %1 帧：%2</translation>
    </message>
    <message>
        <source>Nothing has happened to it so far.</source>
        <translation>到目前为止它没有任何事件。</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>历史…</translation>
    </message>
    <message>
        <source>History (%1)</source>
        <translation>历史（%1）</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>绘图</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本局</translation>
    </message>
    <message>
        <source>This frame has not been traced yet.</source>
        <translation>本帧尚未跟踪。</translation>
    </message>
    <message>
        <source>Break on Any Event of This</source>
        <translation>在此对象的任何事件处中断</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Choices weighed</source>
        <translation>权衡过的选项</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Plot the Field</source>
        <translation>绘制该字段的曲线</translation>
    </message>
</context>
<context>
    <name>levelscope::MainWindow</name>
    <message>
        <source>Some work in the background ran out of memory and was stopped. Save your packs soon.</source>
        <translation>有后台任务因内存不足而停止。请尽快保存关卡包。</translation>
    </message>
</context>
<context>
    <name>levelscope::Manual</name>
    <message>
        <source>Levelscope Manual</source>
        <translation>Levelscope 手册（英文）</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
</context>
<context>
    <name>levelscope::Menus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>调试(&amp;D)</translation>
    </message>
    <message>
        <source>R&amp;ating</source>
        <translation>评估(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>键盘快捷键(&amp;K)…</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Fit Level</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Next Pack</source>
        <translation>下一个关卡包(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Pack</source>
        <translation>上一个关卡包(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>Play From &amp;Here</source>
        <translation>从此处试玩(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>命令面板(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Levelscope</source>
        <translation>关于 Levelscope(&amp;A)</translation>
    </message>
    <message>
        <source>About Levelscope</source>
        <translation>关于 Levelscope</translation>
    </message>
    <message>
        <source>Levelscope %1

A level editor and visual debugger for arcade games.</source>
        <translation>Levelscope %1

面向街机游戏的关卡编辑器和可视化调试器。</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>Main tool bar</source>
        <translation>主工具栏</translation>
    </message>
    <message>
        <source>P&amp;an</source>
        <translation>平移(&amp;A)</translation>
    </message>
    <message>
        <source>Pan&amp;els</source>
        <translation>面板(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Start Page</source>
        <translation>起始页(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>向左(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>向右(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>向上(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>向下(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Properties</source>
        <translation>属性(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Rating</source>
        <translation>评估(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史(&amp;H)</translation>
    </message>
    <message>
        <source>Pro&amp;blems</source>
        <translation>问题(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>难度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>下一个面板(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Panel</source>
        <translation>上一个面板(&amp;V)</translation>
    </message>
    <message>
        <source>Guided &amp;Tour</source>
        <translation>新手导览(&amp;T)</translation>
    </message>
    <message>
        <source>The Chinese translation was made by a language model, and no person has reviewed it.</source>
        <translation>中文翻译由语言模型生成，未经人工审校。</translation>
    </message>
    <message>
        <source>Edit &amp;Here</source>
        <translation>就地编辑(&amp;H)</translation>
    </message>
</context>
<context>
    <name>levelscope::MidiDialog</name>
    <message>
        <source>Tick the tracks to play. Notes that start together become one tap, in a lane that follows the melody.</source>
        <translation>勾选要使用的音轨。同时开始的音符会合并为一个单点，所在轨道跟随旋律起伏。</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>音轨</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>音符</translation>
    </message>
    <message>
        <source>10 (drums)</source>
        <translation>10（鼓）</translation>
    </message>
    <message>
        <source>Track %1</source>
        <translation>音轨 %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>&amp;Thin the notes</source>
        <translation>精简音符(&amp;T)</translation>
    </message>
    <message>
        <source>Every note is kept. Set a gap to make the chart easier.</source>
        <translation>保留全部音符。设置间隔可让谱面更简单。</translation>
    </message>
    <message>
        <source>Notes stay at least %1 ms apart: at most %2 a second.</source>
        <translation>音符至少间隔 %1 毫秒，即每秒最多 %2 个。</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>音轨</translation>
    </message>
    <message>
        <source>Least gap between notes</source>
        <translation>音符的最小间隔</translation>
    </message>
</context>
<context>
    <name>levelscope::Modes</name>
    <message>
        <source>Your last run, replayed on the edited level. Press %1 for a new one.</source>
        <translation>这是上一局在修改后的关卡上的重放。按 %1 开始新的一局。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Drop a level, a pack or a recording here to open it. %1 finds any command.</source>
        <translation>把关卡、关卡包或录像拖到这里即可打开。按 %1 可查找任何命令。</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>%1 暂停</translation>
    </message>
    <message>
        <source>%1 pauses or resumes</source>
        <translation>%1 暂停或继续</translation>
    </message>
    <message>
        <source>%1 switches between you and the bot</source>
        <translation>%1 在你和机器人之间切换</translation>
    </message>
    <message>
        <source>%1 restarts</source>
        <translation>%1 重新开始</translation>
    </message>
    <message>
        <source>“%1” and “%2” step a frame</source>
        <translation>「%1」和「%2」逐帧</translation>
    </message>
    <message>
        <source>“%1” and “%2” step inside it</source>
        <translation>「%1」和「%2」在帧内单步</translation>
    </message>
    <message>
        <source>%1 and %2 jump to an event</source>
        <translation>%1 和 %2 跳到事件</translation>
    </message>
    <message>
        <source>Click a thing to inspect it</source>
        <translation>点击对象可查看详情</translation>
    </message>
    <message>
        <source>%1 debugs</source>
        <translation>%1 调试</translation>
    </message>
    <message>
        <source>%1 returns</source>
        <translation>%1 返回</translation>
    </message>
    <message>
        <source>%1, editing. %2</source>
        <translation>%1，编辑中。%2</translation>
    </message>
    <message>
        <source>%1, playing. %2</source>
        <translation>%1，试玩中。%2</translation>
    </message>
    <message>
        <source>%1, debugging. Left and Right select a thing, and the Debug menu lists the keys that step.</source>
        <translation>%1，调试中。左右方向键选择对象，“调试”菜单列出了步进所用的按键。</translation>
    </message>
</context>
<context>
    <name>levelscope::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
</context>
<context>
    <name>levelscope::NumberBox</name>
    <message>
        <source>Not changed: expected %1 to %2.</source>
        <translation>未更改：应为 %1 到 %2。</translation>
    </message>
</context>
<context>
    <name>levelscope::PackCommands</name>
    <message>
        <source>&amp;Add Level</source>
        <translation>添加关卡(&amp;A)</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation>创建关卡副本(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Rename Level</source>
        <translation>重命名关卡(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>删除关卡(&amp;D)</translation>
    </message>
    <message>
        <source>Cop&amp;y Level</source>
        <translation>复制关卡(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Find Level</source>
        <translation>查找关卡(&amp;F)</translation>
    </message>
    <message>
        <source>Move Level &amp;Earlier</source>
        <translation>前移关卡(&amp;E)</translation>
    </message>
    <message>
        <source>Move Level &amp;Later</source>
        <translation>后移关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Move Level To…</source>
        <translation>移动关卡到(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>上一关(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>下一关(&amp;N)</translation>
    </message>
    <message>
        <source>A New Pack</source>
        <translation>新的关卡包</translation>
    </message>
    <message>
        <source>Copied the level. Paste it into any pack.</source>
        <translation>已复制关卡，可粘贴到任何关卡包。</translation>
    </message>
    <message>
        <source>Copied %L1 levels. Paste them into any pack.</source>
        <translation>已复制 %L1 个关卡，可粘贴到任何关卡包。</translation>
    </message>
    <message>
        <source>Copied to the end of %1</source>
        <translation>已复制到 %1 的末尾</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>移动关卡</translation>
    </message>
    <message>
        <source>New place, from 1 to %L1:</source>
        <translation>新位置（1 至 %L1）：</translation>
    </message>
    <message>
        <source>&amp;Pack</source>
        <translation>关卡包(&amp;P)</translation>
    </message>
    <message>
        <source>Add Level of &amp;Game</source>
        <translation>添加指定游戏的关卡(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Copy to Pack</source>
        <translation>复制到关卡包(&amp;C)</translation>
    </message>
    <message>
        <source>Move %L1 Levels</source>
        <translation>移动 %L1 个关卡</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>创建关卡副本</translation>
    </message>
    <message>
        <source>Duplicate %L1 Levels</source>
        <translation>创建 %L1 个关卡的副本</translation>
    </message>
    <message>
        <source>Cut Level</source>
        <translation>剪切关卡</translation>
    </message>
    <message>
        <source>Cut %L1 Levels</source>
        <translation>剪切 %L1 个关卡</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>删除关卡</translation>
    </message>
    <message>
        <source>Delete %L1 Levels</source>
        <translation>删除 %L1 个关卡</translation>
    </message>
    <message>
        <source>Paste Level</source>
        <translation>粘贴关卡</translation>
    </message>
    <message>
        <source>Paste %L1 Levels</source>
        <translation>粘贴 %L1 个关卡</translation>
    </message>
    <message>
        <source>Reading the clipboard</source>
        <translation>正在读取剪贴板</translation>
    </message>
    <message>
        <source>Copy In Level</source>
        <translation>复制入关卡</translation>
    </message>
    <message>
        <source>Copy In %L1 Levels</source>
        <translation>复制入 %L1 个关卡</translation>
    </message>
</context>
<context>
    <name>levelscope::PackDelegate</name>
    <message>
        <source>Level name</source>
        <translation>关卡名称</translation>
    </message>
</context>
<context>
    <name>levelscope::PackEditor</name>
    <message>
        <source>“%1” was not done, as the pack changed meanwhile.</source>
        <translation>关卡包在此期间发生了变化，“%1”未执行。</translation>
    </message>
</context>
<context>
    <name>levelscope::PackExporter</name>
    <message>
        <source>Export as %1</source>
        <translation>导出为 %1</translation>
    </message>
    <message>
        <source>Export a Picture of the Level</source>
        <translation>导出关卡图片</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>导出失败。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>%1 was not exported</source>
        <translation>%1 未导出</translation>
    </message>
    <message>
        <source>%1 was exported, but not all of it fits the format.</source>
        <translation>已导出 %1，但该格式容纳不了全部内容。</translation>
    </message>
</context>
<context>
    <name>levelscope::PackModel</name>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>重命名关卡</translation>
    </message>
</context>
<context>
    <name>levelscope::PackPanel</name>
    <message>
        <source>Name this pack</source>
        <translation>为关卡包命名</translation>
    </message>
    <message>
        <source>Pack name</source>
        <translation>关卡包名称</translation>
    </message>
    <message>
        <source>Filter by name or #tag</source>
        <translation>按名称或 #标签 筛选</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Add a level of any game</source>
        <translation>添加任意游戏的关卡</translation>
    </message>
    <message>
        <source>1 level</source>
        <translation>1 个关卡</translation>
    </message>
    <message>
        <source>%L1 levels</source>
        <translation>%L1 个关卡</translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation>%L1 / %2</translation>
    </message>
    <message>
        <source>%1, %L2 selected</source>
        <translation>%1，已选 %L2 个</translation>
    </message>
    <message>
        <source>Rename Pack</source>
        <translation>重命名关卡包</translation>
    </message>
</context>
<context>
    <name>levelscope::PackSaver</name>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>%1 was not saved</source>
        <translation>%1 未保存</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>%1 was saved with warnings.</source>
        <translation>已保存 %1，但有警告。</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>其他程序更改了“%1”。</translation>
    </message>
    <message>
        <source>Overwriting it will lose that change. Save As keeps both versions.</source>
        <translation>覆盖会丢失那些更改。“另存为”可同时保留两个版本。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Nothing on disk was changed, and your work is still open here.</source>
        <translation>磁盘上的内容没有改动，你的内容仍在这里。</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
</context>
<context>
    <name>levelscope::PackView</name>
    <message>
        <source>No level has that name or tag. Clear the filter to see them all.</source>
        <translation>没有关卡带有该名称或标签。清除筛选即可查看全部。</translation>
    </message>
</context>
<context>
    <name>levelscope::Panels</name>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>推演</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>PACK</source>
        <translation>关卡包</translation>
    </message>
    <message>
        <source>STEPS</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>OVERLAYS</source>
        <translation>叠加层</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题（%1）</translation>
    </message>
    <message>
        <source>Side panels</source>
        <translation>侧边面板</translation>
    </message>
    <message>
        <source>Bottom panels</source>
        <translation>底部面板</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
</context>
<context>
    <name>levelscope::Playhead</name>
    <message>
        <source>Replaying the run</source>
        <translation>正在重放对局</translation>
    </message>
    <message>
        <source>Seeking frame %1</source>
        <translation>正在跳转到第 %1 帧</translation>
    </message>
    <message>
        <source>Playing a slow frame</source>
        <translation>正在运行耗时的一帧</translation>
    </message>
</context>
<context>
    <name>levelscope::ProblemsPanel</name>
    <message>
        <source>No problems found. Choose Play to try this level, or Debug to step through it.</source>
        <translation>没有发现问题。选择“试玩”来玩这一关，或选择“调试”逐步查看。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
</context>
<context>
    <name>levelscope::PropertyPanel</name>
    <message>
        <source>The selected levels differ in this. Click to give them all the value shown.</source>
        <translation>所选关卡的这一项各不相同。点击可全部设为显示的值。</translation>
    </message>
    <message>
        <source>Changes apply to all %L1 selected levels. ≠ marks where they differ.</source>
        <translation>更改将应用于所选的全部 %L1 个关卡。≠ 表示各关不同。</translation>
    </message>
    <message>
        <source>Not changed: %1 %2.</source>
        <translation>未更改：%1%2。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>The level went from %1 to %2. Undo takes that back.</source>
        <translation>关卡已从 %1 变为 %2。可以撤销。</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>移除“%1”</translation>
    </message>
    <message>
        <source>Set “%1”</source>
        <translation>设置“%1”</translation>
    </message>
    <message>
        <source>%1 on %2 Levels</source>
        <translation>%1（%2 个关卡）</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Give all selected levels this %1</source>
        <translation>将此%1应用到所有选中的关卡</translation>
    </message>
</context>
<context>
    <name>levelscope::RateBar</name>
    <message>
        <source>Not rated yet.</source>
        <translation>尚未评估。</translation>
    </message>
    <message>
        <source>Wins %1 of %L2 games; 95% interval %3.</source>
        <translation>%L2 局中胜率为 %1；95% 置信区间 %3。</translation>
    </message>
    <message>
        <source>The latest edit changed that by %1 points, on the same seeds.</source>
        <translation>在相同的种子上，最近一次编辑使胜率变化了 %1 个百分点。</translation>
    </message>
    <message>
        <source>The latest edit changed that by %1 points, which may be chance.</source>
        <translation>最近一次编辑使胜率变化了 %1 个百分点，可能只是偶然。</translation>
    </message>
    <message>
        <source>It never errs in aim or timing, but it plays greedily, so another bot can do better.</source>
        <translation>它的瞄准和时机从不出错，但策略是贪心的，所以其他机器人可能打得更好。</translation>
    </message>
</context>
<context>
    <name>levelscope::RatingCommands</name>
    <message>
        <source>&amp;Solve Level</source>
        <translation>求解关卡(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;ort by Difficulty</source>
        <translation>按难度排序(&amp;O)</translation>
    </message>
    <message>
        <source>Export Ratings as &amp;CSV…</source>
        <translation>将评估结果导出为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>电子表格 (*.csv)</translation>
    </message>
    <message>
        <source>Export Difficulty Curve as &amp;PNG…</source>
        <translation>将难度曲线导出为 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>图片…</translation>
    </message>
    <message>
        <source>&amp;Generate Levels…</source>
        <translation>生成关卡(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Bot Skills…</source>
        <translation>机器人水平(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Rate While Editing</source>
        <translation>编辑时评估(&amp;R)</translation>
    </message>
    <message>
        <source>%1 on seed %2: won in %3</source>
        <translation>%1，种子 %2：用 %3获胜</translation>
    </message>
    <message>
        <source>%1 on seed %2: lost after %3</source>
        <translation>%1，种子 %2：%3后失败</translation>
    </message>
    <message>
        <source>Replaying the game</source>
        <translation>正在重放对局</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>正在求解</translation>
    </message>
    <message>
        <source>No winning run was found. The search is not exhaustive, so there may be one.</source>
        <translation>没有找到获胜的对局。搜索并非穷举，仍可能有解。</translation>
    </message>
    <message>
        <source>Tune Level</source>
        <translation>调校关卡</translation>
    </message>
    <message>
        <source>Wanted win rate for the %1 bot, in percent:</source>
        <translation>%1机器人的目标胜率（百分比）：</translation>
    </message>
    <message>
        <source>Tuning toward %1</source>
        <translation>正在向 %1 调校</translation>
    </message>
    <message>
        <source>Tune to %1</source>
        <translation>调校到 %1</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>将%1设为 %2</translation>
    </message>
    <message>
        <source>Set Stars</source>
        <translation>设置星级</translation>
    </message>
    <message>
        <source>Stars at %L1, %L2 and %L3 points.</source>
        <translation>星级分数线为 %L1、%L2 和 %L3 分。</translation>
    </message>
    <message>
        <source>Generating levels</source>
        <translation>正在生成关卡</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>第 %1 关：%2</translation>
    </message>
    <message>
        <source>Generate Levels</source>
        <translation>生成关卡</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>生成的关卡</translation>
    </message>
    <message>
        <source>Not every level came near the wanted win rate.</source>
        <translation>部分关卡未能接近目标胜率。</translation>
    </message>
    <message>
        <source>Rating the pack</source>
        <translation>正在评估关卡包</translation>
    </message>
    <message>
        <source>The pack already runs from easiest to hardest.</source>
        <translation>关卡包已经是从易到难排列。</translation>
    </message>
    <message>
        <source>Sort by Difficulty</source>
        <translation>按难度排序</translation>
    </message>
    <message>
        <source>Export Ratings</source>
        <translation>导出评估结果</translation>
    </message>
    <message>
        <source>How often the %1 bot wins each level, with 95% intervals. Higher is harder; ▲ marks a spike.</source>
        <translation>%1机器人在各关的胜率及 95% 置信区间。越高越难；▲ 表示难度突增。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>导出失败。</translation>
    </message>
    <message>
        <source>&amp;Tune to a Win Rate…</source>
        <translation>调校到目标胜率(&amp;T)…</translation>
    </message>
    <message>
        <source>The bots have stopped, as what they were working on was changed or left.</source>
        <translation>机器人正在处理的内容已改变或已离开，因此已停止。</translation>
    </message>
    <message>
        <source>%1 on seed %2: had not ended after %3</source>
        <translation>%1，种子 %2：%3后仍未结束</translation>
    </message>
    <message>
        <source>Solved in %1. %2 plays the run.</source>
        <translation>已用 %1解出。按 %2 播放。</translation>
    </message>
    <message>
        <source>There is nothing to tune yet. Add something to the level, or let Rating ▸ Generate Levels make one.</source>
        <translation>还没有可调校的内容。请向关卡添加内容，或用“评估 ▸ 生成关卡”生成一个。</translation>
    </message>
    <message>
        <source>It is near %1 already.</source>
        <translation>已经接近 %1 了。</translation>
    </message>
    <message>
        <source>Tuned toward %1. Undo takes it back.</source>
        <translation>已朝 %1 调校。可以撤销。</translation>
    </message>
    <message>
        <source>The level is too easy to tune to %1. Add to it, then tune again.</source>
        <translation>关卡太简单，无法调校到 %1。请添加一些内容后再调校。</translation>
    </message>
    <message>
        <source>The level is too hard to tune to %1. Typical Loss shows what goes wrong.</source>
        <translation>关卡太难，无法调校到 %1。“典型败局”能显示问题所在。</translation>
    </message>
    <message>
        <source>Tuning…</source>
        <translation>正在调校…</translation>
    </message>
    <message>
        <source>Tuning… The nearest so far is %1.</source>
        <translation>正在调校… 目前最接近的是 %1。</translation>
    </message>
    <message>
        <source>A limit of %1 comes nearest: the bot wins %2.</source>
        <translation>上限为 %1 时最接近：机器人胜率 %2。</translation>
    </message>
</context>
<context>
    <name>levelscope::RatingPanel</name>
    <message>
        <source>Rating</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Opens the game with the median number of moves in the debugger.</source>
        <translation>在调试器中打开操作数居中的那一局。</translation>
    </message>
    <message>
        <source>Typical Win</source>
        <translation>典型胜局</translation>
    </message>
    <message>
        <source>Typical Loss</source>
        <translation>典型败局</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Searches for a short winning run on the level&apos;s seed, and opens it in the debugger.</source>
        <translation>用关卡的种子搜索一局较短的获胜对局，并在调试器中打开。</translation>
    </message>
    <message>
        <source>Wanted rate</source>
        <translation>目标胜率</translation>
    </message>
    <message>
        <source>Set Stars</source>
        <translation>设置星级</translation>
    </message>
    <message>
        <source>Gives three stars to the wanted share of wins, two to half of the rest, and one to all.</source>
        <translation>胜局中按目标比例得三星，其余的一半得两星，所有胜局至少得一星。</translation>
    </message>
    <message>
        <source>Solid bars are wins, and outlined ones the other games. Click one to step through such a game in the debugger.</source>
        <translation>实心柱为胜局，空心柱为其余对局。点击可在调试器中逐步查看其中一局。</translation>
    </message>
    <message>
        <source>Click a bar to set that limit.</source>
        <translation>点击柱形即可设为该上限。</translation>
    </message>
    <message>
        <source>The bots are playing…</source>
        <translation>机器人正在试玩…</translation>
    </message>
    <message>
        <source>Turn on Rating ▸ Rate While Editing.</source>
        <translation>请开启“评估 ▸ 编辑时评估”。</translation>
    </message>
    <message>
        <source>Heat map: %1</source>
        <translation>热力图：%1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>%1 %2: %3 won, %4 not</source>
        <translation>%1 %2：%3 局胜，%4 局未胜</translation>
    </message>
    <message>
        <source>Win rate by %1</source>
        <translation>胜率随%1的变化</translation>
    </message>
    <message>
        <source>now no limit</source>
        <translation>当前不限</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>当前 %1</translation>
    </message>
    <message>
        <source>This bot does not win under any limit.</source>
        <translation>无论上限是多少，这个机器人都赢不了。</translation>
    </message>
    <message>
        <source>%1 %2: wins %3</source>
        <translation>%1 %2：胜率 %3</translation>
    </message>
    <message>
        <source>The win rate that you want for the chosen bot.</source>
        <translation>你希望所选机器人达到的胜率。</translation>
    </message>
    <message>
        <source>Adjusts the level and its limit toward the wanted win rate, as one edit that you can undo.</source>
        <translation>朝目标胜率调整关卡及其上限，算作一次可撤销的编辑。</translation>
    </message>
    <message>
        <source>Changes only the limit above, to what comes nearest to the wanted win rate.</source>
        <translation>只更改上方的上限，使胜率最接近目标。</translation>
    </message>
    <message>
        <source>Tune to %1</source>
        <translation>调校到 %1</translation>
    </message>
    <message>
        <source>Set Limit for %1</source>
        <translation>按 %1 设置上限</translation>
    </message>
    <message>
        <source>Add something to the level, and the bots will play it.</source>
        <translation>向关卡添加内容后，机器人就会开始试玩。</translation>
    </message>
    <message>
        <source>A game takes too long to rate while you edit. The command line can rate it.</source>
        <translation>一局耗时太长，无法在编辑时评估。可以用命令行评估。</translation>
    </message>
    <message>
        <source>%L1 never ended.</source>
        <translation>%L1 局始终未结束。</translation>
    </message>
    <message>
        <source>mean %L1</source>
        <translation>平均 %L1</translation>
    </message>
    <message>
        <source>won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>not won</source>
        <translation>未胜</translation>
    </message>
    <message>
        <source>No games yet.</source>
        <translation>还没有对局。</translation>
    </message>
    <message>
        <source>%1 won %L2 of %L3 games: %4, with 95% confidence.</source>
        <translation>%1机器人在 %L3 局中赢了 %L2 局，胜率为 %4（置信度 95%）。</translation>
    </message>
</context>
<context>
    <name>levelscope::Recovery</name>
    <message>
        <source>Unsaved work would not survive a crash just now, so save often.</source>
        <translation>目前若程序崩溃，未保存的内容将无法恢复，请经常保存。</translation>
    </message>
    <message>
        <source>The recovery file in %1: %2</source>
        <translation>%1 中的恢复文件：%2</translation>
    </message>
    <message>
        <source>Some unsaved work could not be recovered.</source>
        <translation>部分未保存的内容无法恢复。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>以及另外 %1 项</translation>
    </message>
    <message>
        <source>Levelscope ended before this work was saved:</source>
        <translation>Levelscope 上次结束时，以下内容尚未保存：</translation>
    </message>
    <message>
        <source>Recovering opens it here. Your files are not touched until you save.</source>
        <translation>恢复后会在这里打开。保存之前不会改动你的文件。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>%1 recovered</source>
        <translation>已恢复 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n 个关卡</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>levelscope::RunExports</name>
    <message>
        <source>The file could not be written.</source>
        <translation>无法写入文件。</translation>
    </message>
    <message>
        <source>Save Recording</source>
        <translation>保存录像</translation>
    </message>
    <message>
        <source>Recording (*.%1)</source>
        <translation>录像 (*.%1)</translation>
    </message>
    <message>
        <source>run</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Saving the recording</source>
        <translation>正在保存录像</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Export View</source>
        <translation>导出视图</translation>
    </message>
    <message>
        <source>frame-%1</source>
        <translation>帧-%1</translation>
    </message>
    <message>
        <source>Exporting the view</source>
        <translation>正在导出视图</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Export Frames</source>
        <translation>导出各帧</translation>
    </message>
    <message>
        <source>Each frame becomes a numbered PNG of the present view, with its overlays.</source>
        <translation>每一帧都会按当前视图连同叠加层导出为一张带编号的 PNG。</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>起始帧</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>结束帧</translation>
    </message>
    <message>
        <source>Name the Frames</source>
        <translation>为各帧命名</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Exporting frames</source>
        <translation>正在导出各帧</translation>
    </message>
    <message>
        <source>Exported frames %1 to %2</source>
        <translation>已导出第 %1 至 %2 帧</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>导出已取消。</translation>
    </message>
</context>
<context>
    <name>levelscope::RunScene</name>
    <message>
        <source>Level won</source>
        <translation>过关</translation>
    </message>
    <message>
        <source>Level lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>%1 restarts  ·  %2 steps back through it  ·  %3 edits</source>
        <translation>%1 重新开始  ·  %2 逐步回看  ·  %3 编辑</translation>
    </message>
    <message>
        <source>%1 resumes  ·  %2 debugs  ·  %3 edits</source>
        <translation>%1 继续  ·  %2 调试  ·  %3 编辑</translation>
    </message>
</context>
<context>
    <name>levelscope::Session</name>
    <message>
        <source>First mismatch</source>
        <translation>首个不一致</translation>
    </message>
    <message>
        <source>This recording no longer plays as it did: frame %1 is the first that differs. It is bookmarked.</source>
        <translation>此录像的回放与录制时不同：从第 %1 帧开始不一致，已在该帧添加书签。</translation>
    </message>
</context>
<context>
    <name>levelscope::ShortcutsDialog</name>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Reassign</source>
        <translation>重新分配</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>查找命令或按键</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新按键</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>不设按键</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1  (changed)</source>
        <translation>%1（已更改）</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 is taken by %2.</source>
        <translation>%1 已被“%2”占用。</translation>
    </message>
    <message>
        <source>Press Return on a command, or click here; then press the key</source>
        <translation>在命令上按回车或点击这里，然后按下新按键</translation>
    </message>
</context>
<context>
    <name>levelscope::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Design a level, play it, and step through why it went that way.</source>
        <translation>设计关卡，亲手试玩，再逐步看清每个结果的来由。</translation>
    </message>
    <message>
        <source>Open or Import…</source>
        <translation>打开或导入…</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录像</translation>
    </message>
    <message>
        <source>Generate Levels…</source>
        <translation>生成关卡…</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>新建关卡</translation>
    </message>
    <message>
        <source>New %1 level</source>
        <translation>新建%1关卡</translation>
    </message>
    <message>
        <source>Sample levels</source>
        <translation>示例关卡</translation>
    </message>
    <message>
        <source>Files that you open or save will be listed here.</source>
        <translation>打开或保存过的文件会列在这里。</translation>
    </message>
    <message numerus="yes">
        <source>%n sample level(s)</source>
        <translation>
            <numerusform>%n 个示例关卡</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the Tour</source>
        <translation>新手导览</translation>
    </message>
    <message>
        <source>Two minutes, from painting a bubble to stepping through a search.</source>
        <translation>只需两分钟，从绘制一个泡泡到逐步查看一次搜索。</translation>
    </message>
    <message>
        <source>Makes levels that bots win as often as you ask.</source>
        <translation>按你指定的机器人胜率生成关卡。</translation>
    </message>
    <message>
        <source>Sample levels of %1</source>
        <translation>%1的示例关卡</translation>
    </message>
</context>
<context>
    <name>levelscope::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancel &amp;Background Work</source>
        <translation>取消后台任务(&amp;B)</translation>
    </message>
</context>
<context>
    <name>levelscope::StepsPanel</name>
    <message>
        <source>Steps of this frame</source>
        <translation>本帧的步骤</translation>
    </message>
    <message>
        <source>Frame %1 as a whole</source>
        <translation>第 %1 帧整体</translation>
    </message>
    <message>
        <source>Only the %1 about %2</source>
        <translation>只看与%2有关的 %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Tracing this frame…</source>
        <translation>正在跟踪本帧…</translation>
    </message>
    <message>
        <source>The run is over. Press “%1” to go back a frame, or “%2” for the last event.</source>
        <translation>对局已结束。按「%1」后退一帧，或按「%2」回到最后一个事件。</translation>
    </message>
    <message>
        <source>Press “%1” to go through this frame a step at a time, or choose a row.</source>
        <translation>按「%1」逐步查看本帧，或直接选择一行。</translation>
    </message>
    <message>
        <source>Tracing was cancelled. Press “%1” to trace this frame after all.</source>
        <translation>跟踪已取消。如仍要跟踪本帧，请按「%1」。</translation>
    </message>
</context>
<context>
    <name>levelscope::TiledDialog</name>
    <message>
        <source>Each tile becomes a kind of bubble. To change one, select it and click a kind, or press the kind&apos;s letter.</source>
        <translation>每种图块对应一种泡泡。要更改，请选中图块后点击种类，或按该种类的字母。</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格数</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>转换为</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>图块 %1</translation>
    </message>
    <message>
        <source>Tile %1 in %2</source>
        <translation>%2 中的图块 %1</translation>
    </message>
    <message>
        <source>Tiles in the map</source>
        <translation>地图中的图块</translation>
    </message>
</context>
<context>
    <name>levelscope::TimelinePanel</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed of play</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Frame %1 of %2  ·  %3 s</source>
        <translation>第 %1 / %2 帧  ·  %3 秒</translation>
    </message>
</context>
<context>
    <name>levelscope::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to scrub. The wheel zooms, and a middle drag pans. Double-click to bookmark.</source>
        <translation>拖动以浏览，滚轮缩放，中键拖动平移。双击添加书签。</translation>
    </message>
    <message>
        <source>Bookmark Frame %1…</source>
        <translation>为第 %1 帧添加书签…</translation>
    </message>
    <message>
        <source>Go to “%1”</source>
        <translation>转到“%1”</translation>
    </message>
    <message>
        <source>Stop Plotting %1</source>
        <translation>停止绘制“%1”</translation>
    </message>
    <message>
        <source>Show the Whole Run</source>
        <translation>显示整局</translation>
    </message>
</context>
<context>
    <name>levelscope::Tour</name>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
</context>
<context>
    <name>levelscope::TourCard</name>
    <message>
        <source>&amp;Start Over</source>
        <translation>从头开始(&amp;S)</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>继续(&amp;S)</translation>
    </message>
    <message>
        <source>E&amp;nd Tour</source>
        <translation>结束导览(&amp;N)</translation>
    </message>
    <message>
        <source>Fi&amp;nish</source>
        <translation>完成(&amp;N)</translation>
    </message>
    <message>
        <source>Tour, step %1 of %2: %3</source>
        <translation>导览第 %1 / %2 步：%3</translation>
    </message>
</context>
<context>
    <name>levelscope::Tracing</name>
    <message>
        <source>Tracing the frame</source>
        <translation>正在跟踪本帧</translation>
    </message>
</context>
<context>
    <name>levelscope::WhatIfPanel</name>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>原先</translation>
    </message>
    <message>
        <source>Comparing the two runs…</source>
        <translation>正在比较两局…</translation>
    </message>
    <message>
        <source>The edit changed the start. Play first goes differently at frame %1.</source>
        <translation>这次编辑改变了初始状态。对局从第 %1 帧起出现不同。</translation>
    </message>
    <message>
        <source>The edit changed the start, but the same events happen throughout.</source>
        <translation>这次编辑改变了初始状态，但全程发生的事件相同。</translation>
    </message>
    <message>
        <source>The two runs first differ at frame %1.</source>
        <translation>两局从第 %1 帧起出现不同。</translation>
    </message>
    <message>
        <source>The two runs are the same, as far as both go.</source>
        <translation>在共有的帧内，两局完全相同。</translation>
    </message>
    <message>
        <source>No field differs at frame %1.</source>
        <translation>第 %1 帧没有不同的字段。</translation>
    </message>
    <message>
        <source>Fields that differ at frame %1:</source>
        <translation>第 %1 帧不同的字段：</translation>
    </message>
    <message>
        <source>The first of the fields that differ at frame %1:</source>
        <translation>第 %1 帧不同的字段（仅列出前一部分）：</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>转到该帧</translation>
    </message>
    <message>
        <source>Undo Branch</source>
        <translation>撤销分支</translation>
    </message>
    <message>
        <source>Drop Ghost</source>
        <translation>清除残影</translation>
    </message>
    <message>
        <source>Fields that differ</source>
        <translation>不同的字段</translation>
    </message>
    <message>
        <source>Press %1 to take over from this frame. Or change a property, or press %2 and edit the level: the same inputs replay to this frame.

The run as it was stays as a ghost, and what differs is listed here.</source>
        <translation>按 %1 从本帧接管。也可以修改属性，或按 %2 编辑关卡：相同的输入会重放到本帧。

原先的对局会留作残影，两者的差异列在这里。</translation>
    </message>
</context>
<context>
    <name>levelscope::Workspace</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>未命名 %1</translation>
    </message>
</context>
<context>
    <name>levelscope::bubble::BubbleCommands</name>
    <message>
        <source>Show What a Pop &amp;Drops</source>
        <translation>显示消除后的掉落(&amp;D)</translation>
    </message>
    <message>
        <source>Show First-Shot Reac&amp;h</source>
        <translation>显示首发可达范围(&amp;H)</translation>
    </message>
    <message>
        <source>Mirror Half</source>
        <translation>镜像半边</translation>
    </message>
    <message>
        <source>&amp;Mirror While Painting</source>
        <translation>绘制时镜像(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Mirror the &amp;Left Half</source>
        <translation>镜像左半边(&amp;L)</translation>
    </message>
    <message>
        <source>Mirror the &amp;Right Half</source>
        <translation>镜像右半边(&amp;R)</translation>
    </message>
    <message>
        <source>Paint a Random Mi&amp;x</source>
        <translation>随机混色绘制(&amp;X)</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>混色</translation>
    </message>
    <message>
        <source>&amp;Flip Horizontally</source>
        <translation>水平翻转(&amp;F)</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>垂直翻转(&amp;V)</translation>
    </message>
    <message>
        <source>Rotate 60° Left</source>
        <translation>向左旋转 60°</translation>
    </message>
    <message>
        <source>Rotate 60° Right</source>
        <translation>向右旋转 60°</translation>
    </message>
    <message>
        <source>Re&amp;colour Selection</source>
        <translation>为选区重新着色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Swap Two Colours…</source>
        <translation>互换两种颜色(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Paste in Place</source>
        <translation>原位粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Keep as a Stamp</source>
        <translation>存为图章(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Insert Two Rows</source>
        <translation>插入两行(&amp;I)</translation>
    </message>
    <message>
        <source>Insert Rows</source>
        <translation>插入行</translation>
    </message>
    <message>
        <source>Remove T&amp;wo Rows</source>
        <translation>移除两行(&amp;W)</translation>
    </message>
    <message>
        <source>Remove Rows</source>
        <translation>移除行</translation>
    </message>
    <message>
        <source>&amp;Add a Row at the Top</source>
        <translation>在顶部添加一行(&amp;A)</translation>
    </message>
    <message>
        <source>Add Top Row</source>
        <translation>添加顶行</translation>
    </message>
    <message>
        <source>Remove the T&amp;op Row</source>
        <translation>移除顶行(&amp;O)</translation>
    </message>
    <message>
        <source>Remove Top Row</source>
        <translation>移除顶行</translation>
    </message>
    <message>
        <source>Resi&amp;ze Board…</source>
        <translation>调整棋盘大小(&amp;Z)…</translation>
    </message>
    <message>
        <source>&amp;Trace a Picture…</source>
        <translation>从图片生成(&amp;T)…</translation>
    </message>
    <message>
        <source>Trace a Picture</source>
        <translation>从图片生成</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Board commands</source>
        <translation>棋盘命令</translation>
    </message>
    <message>
        <source>Colours of the Mix</source>
        <translation>混色所用的颜色</translation>
    </message>
    <message>
        <source>Insert or Remove Rows</source>
        <translation>插入或移除行</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The selection holds no bubbles.</source>
        <translation>选区内没有泡泡。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bubble(s) copied as rows of text.</source>
        <translation>
            <numerusform>已将 %Ln 个泡泡复制为文本行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was pasted, as the level changed while the text was being read.</source>
        <translation>读取文本期间关卡发生了变化，因此未粘贴任何内容。</translation>
    </message>
    <message>
        <source>Reading the clipboard</source>
        <translation>正在读取剪贴板</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1.</source>
        <translation>未粘贴任何内容：%1。</translation>
    </message>
    <message>
        <source>Lines left out as not being rows: %1.</source>
        <translation>以下文本行不是泡泡行，已略去：%1。</translation>
    </message>
    <message>
        <source>No bubble is in row %1 or below. Point at a row, or click it, first.</source>
        <translation>第 %1 行及以下没有泡泡。请先指向或点击某一行。</translation>
    </message>
    <message>
        <source>Inserted at row %1.</source>
        <translation>已在第 %1 行插入。</translation>
    </message>
    <message>
        <source>Removed from row %1.</source>
        <translation>已从第 %1 行起移除。</translation>
    </message>
    <message>
        <source>The height is now %1.</source>
        <translation>高度现为 %1。</translation>
    </message>
    <message>
        <source>Swap Colours</source>
        <translation>互换颜色</translation>
    </message>
    <message>
        <source>Resize Board</source>
        <translation>调整棋盘大小</translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation>无法读取图片。</translation>
    </message>
    <message>
        <source>Trace Picture</source>
        <translation>从图片生成</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>正在读取图片</translation>
    </message>
</context>
<context>
    <name>levelscope::bubble::BubbleEditor</name>
    <message>
        <source>Shift adds to a selection, Ctrl takes from it.</source>
        <translation>按住 Shift 加选，按住 Ctrl 减选。</translation>
    </message>
    <message>
        <source>Drag or arrows move it, X and Y flip, Z turns, a swatch recolours.</source>
        <translation>拖动或用方向键移动，X、Y 翻转，Z 旋转，点击色块重新着色。</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Drag to paint. Right-click picks a kind, right-drag picks up a stamp.</source>
        <translation>拖动以绘制。右键单击拾取种类，右键拖动拾取图章。</translation>
    </message>
    <message>
        <source>Click to stamp. X and Y flip it, Z turns it, Esc puts it down.</source>
        <translation>单击盖章。X、Y 翻转，Z 旋转，Esc 放下图章。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Drag to empty cells.</source>
        <translation>拖动以清空格子。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Click to repaint a connected region of one kind.</source>
        <translation>单击以重绘同种且相连的区域。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Drag from end to end. Shift keeps it straight.</source>
        <translation>从一端拖到另一端。按住 Shift 保持笔直。</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Drag out from the centre. Shift makes it a ring.</source>
        <translation>从中心向外拖动。按住 Shift 画成环形。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>键入</translation>
    </message>
    <message>
        <source>R G B Y P O W K # * ? % or a dot fill a cell, ! marks it. Return starts a row, Esc ends.</source>
        <translation>用 R G B Y P O W K # * ? % 或句点填入格子，! 加标记。回车换行，Esc 结束。</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>吸管</translation>
    </message>
    <message>
        <source>Click a bubble to paint with its kind.</source>
        <translation>单击泡泡，改用它的种类绘制。</translation>
    </message>
    <message>
        <source>Select Rectangle</source>
        <translation>矩形选择</translation>
    </message>
    <message>
        <source>Drag over cells.</source>
        <translation>拖过要选的格子。</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Draw around cells.</source>
        <translation>圈出要选的格子。</translation>
    </message>
    <message>
        <source>Select Group</source>
        <translation>选择相连组</translation>
    </message>
    <message>
        <source>Click a connected group.</source>
        <translation>单击一组相连的泡泡。</translation>
    </message>
    <message>
        <source>Select Colour</source>
        <translation>按颜色选择</translation>
    </message>
    <message>
        <source>Click for all of a kind.</source>
        <translation>单击以选中全部同种泡泡。</translation>
    </message>
    <message>
        <source>Mark or unmark</source>
        <translation>标记或取消标记</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>盖章</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Pick a colour with 1 to 8, then drag here to paint, or use the arrows and Space.</source>
        <translation>按 1 到 8 选择颜色，然后在这里拖动绘制，或使用方向键和空格键。</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3, reached at %4° to %5°</source>
        <translation>第 %1 行，第 %2 列：%3，可达角度 %4° 至 %5°</translation>
    </message>
</context>
<context>
    <name>levelscope::bubble::ForecastView</name>
    <message>
        <source>Pops %L1, drops %L2</source>
        <translation>消除 %L1，掉落 %L2</translation>
    </message>
    <message>
        <source>Under the pointer</source>
        <translation>指针所指</translation>
    </message>
    <message>
        <source>Would pop</source>
        <translation>将消除</translation>
    </message>
    <message>
        <source>Would drop</source>
        <translation>将掉落</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>首发</translation>
    </message>
    <message>
        <source>In reach</source>
        <translation>可达</translation>
    </message>
    <message>
        <source>Under 2° of aim</source>
        <translation>角度范围不足 2°</translation>
    </message>
</context>
<context>
    <name>levelscope::bubble::StampPanel</name>
    <message>
        <source>No stamps yet. Right-drag over some bubbles, or select them, then click + to keep them here for any level.</source>
        <translation>还没有图章。右键拖过或选中一些泡泡，再点击 + 存到这里，所有关卡都能使用。</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>图章</translation>
    </message>
    <message>
        <source>Rename Stamp</source>
        <translation>重命名图章</translation>
    </message>
    <message>
        <source>Delete Stamp</source>
        <translation>删除图章</translation>
    </message>
    <message>
        <source>Right-drag over some bubbles, or select them, first.</source>
        <translation>请先右键拖过或选中一些泡泡。</translation>
    </message>
    <message>
        <source>The library takes stamps of up to %L1 cells and %2 columns.</source>
        <translation>图章库中的图章最多 %L1 格、%2 列。</translation>
    </message>
    <message>
        <source>Stamp %1</source>
        <translation>图章 %1</translation>
    </message>
    <message>
        <source>The stamp will last only until you quit: %1 could not be written.</source>
        <translation>无法写入 %1，此图章只能保留到退出为止。</translation>
    </message>
    <message>
        <source>“%1” was deleted. It is still on the brush, should you want to keep it again.</source>
        <translation>已删除“%1”。它仍在画笔上，需要时可以重新保存。</translation>
    </message>
    <message>
        <source>Stamp commands</source>
        <translation>图章命令</translation>
    </message>
    <message>
        <source>Kept as “%1” in the Stamps panel.</source>
        <translation>已作为“%1”存入图章面板。</translation>
    </message>
</context>
<context>
    <name>levelscope::fish::FishEditor</name>
    <message>
        <source>Duplicate the Selection</source>
        <translation>创建所选对象的副本</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Add a Population</source>
        <translation>添加鱼群</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Place Fish</source>
        <translation>放置鱼</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Drag to scatter fish. The brush&apos;s size and behaviour are in Properties.</source>
        <translation>拖动以散布鱼。画笔的体型和行为在“属性”中设置。</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>鱼群</translation>
    </message>
    <message>
        <source>Drag out the region where a new population appears.</source>
        <translation>拖出新鱼群出现的区域。</translation>
    </message>
    <message>
        <source>Reef</source>
        <translation>礁石</translation>
    </message>
    <message>
        <source>Drag to paint reef; the right button clears it.</source>
        <translation>拖动以绘制礁石；右键清除。</translation>
    </message>
    <message>
        <source>Patrol Path</source>
        <translation>巡逻路径</translation>
    </message>
    <message>
        <source>Pick a fish or a population, then click its waypoints. Drag one to move it; right-click removes it.</source>
        <translation>先选一条鱼或一个鱼群，再单击添加路点。拖动路点可移动，右键可移除。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Drag over placed fish and reef.</source>
        <translation>拖过放置的鱼和礁石以擦除。</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>%1 populations</source>
        <translation>%1 个鱼群</translation>
    </message>
    <message>
        <source>Fish %1</source>
        <translation>鱼 %1</translation>
    </message>
    <message>
        <source>%1 fish</source>
        <translation>%1 条鱼</translation>
    </message>
    <message>
        <source>A level holds at most %L1 fish and %L2 populations.</source>
        <translation>一个关卡最多容纳 %L1 条鱼和 %L2 个鱼群。</translation>
    </message>
    <message>
        <source>Add Population</source>
        <translation>添加鱼群</translation>
    </message>
    <message>
        <source>The clipboard holds no fish.</source>
        <translation>剪贴板中没有鱼。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Select some fish or a population first.</source>
        <translation>请先选中一些鱼或一个鱼群。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>更改颜色</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>%1, size %2  ·  %3</source>
        <translation>%1，体型 %2  ·  %3</translation>
    </message>
    <message>
        <source>%1 · %2 s</source>
        <translation>%1 · %2 秒</translation>
    </message>
    <message>
        <source>Add Hunters</source>
        <translation>添加捕食者</translation>
    </message>
    <message>
        <source>Select the Next Thing</source>
        <translation>选择下一个对象</translation>
    </message>
    <message>
        <source>Select the Previous Thing</source>
        <translation>选择上一个对象</translation>
    </message>
    <message>
        <source>Click to place a fish, or drag to give it a size and a heading. Arrows, Return and Space work too.</source>
        <translation>单击放置一条鱼，或拖动以设定体型和朝向。也可以使用方向键、回车和空格键。</translation>
    </message>
    <message>
        <source>Click or drag a box to select; drag to move, or a grip to resize. %1 selects the next thing, and arrows nudge.</source>
        <translation>单击或框选；拖动以移动，拖动控制点以缩放。%1 选择下一个对象，方向键微调。</translation>
    </message>
    <message>
        <source>Press %1 and drag out a population, or %2 to place a single fish</source>
        <translation>按 %1 拖出一个鱼群，或按 %2 放置单条鱼</translation>
    </message>
</context>
<context>
    <name>levelscope::fish::PopulationPanel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>体型</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>出现时间</translation>
    </message>
    <message>
        <source>Respawn</source>
        <translation>重生</translation>
    </message>
    <message>
        <source>Populations</source>
        <translation>鱼群</translation>
    </message>
    <message>
        <source>Delete the Selection</source>
        <translation>删除所选对象</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>No populations yet. Press %1 and drag out a region, or click + to fill the whole world.</source>
        <translation>还没有鱼群。按 %1 拖出一个区域，或点击 + 填满整个世界。</translation>
    </message>
</context>
<context>
    <name>levelscope::fish::SizeHistogram</name>
    <message>
        <source>Histogram of sizes</source>
        <translation>体型直方图</translation>
    </message>
    <message>
        <source>Fish by size at the start. Green can be eaten, red can eat the player. Both axes are compressed.</source>
        <translation>开局时各体型的鱼数。绿色的可以吃，红色的会吃掉玩家。两个坐标轴都经过压缩。</translation>
    </message>
    <message>
        <source>Edible under %1</source>
        <translation>小于 %1 可吃</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>目标 %1</translation>
    </message>
</context>
<context>
    <name>levelscope::fruit::BestSwipe</name>
    <message>
        <source>Best swipe: %1</source>
        <translation>最佳划切：%1</translation>
    </message>
    <message>
        <source>Best swipe: at least %1</source>
        <translation>最佳划切：至少 %1</translation>
    </message>
</context>
<context>
    <name>levelscope::fruit::FruitCommands</name>
    <message>
        <source>Turn Random Waves into Throws</source>
        <translation>将随机波次转为抛掷物</translation>
    </message>
    <message>
        <source>Turn Waves into Throws</source>
        <translation>将波次转为抛掷物</translation>
    </message>
    <message>
        <source>Show the Best Swipe</source>
        <translation>显示最佳划切</translation>
    </message>
    <message>
        <source>Repeat Throws</source>
        <translation>重复抛掷物</translation>
    </message>
    <message>
        <source>Mirror Throws</source>
        <translation>镜像抛掷物</translation>
    </message>
    <message>
        <source>Peak Together at the Cursor</source>
        <translation>在游标处同时到达顶点</translation>
    </message>
    <message>
        <source>Draw Throws Together in Time</source>
        <translation>收紧抛掷间隔</translation>
    </message>
    <message>
        <source>Spread Throws Out in Time</source>
        <translation>拉开抛掷间隔</translation>
    </message>
    <message>
        <source>Throw a Frame Earlier</source>
        <translation>提前一帧抛出</translation>
    </message>
    <message>
        <source>Throw a Frame Later</source>
        <translation>推后一帧抛出</translation>
    </message>
    <message>
        <source>Add a Mirror Image</source>
        <translation>添加镜像副本</translation>
    </message>
    <message>
        <source>Preview the Throws</source>
        <translation>预览抛掷</translation>
    </message>
    <message>
        <source>Previous Peak</source>
        <translation>上一个顶点</translation>
    </message>
    <message>
        <source>Next Peak</source>
        <translation>下一个顶点</translation>
    </message>
    <message>
        <source>Cursor Back a Frame</source>
        <translation>游标后退一帧</translation>
    </message>
    <message>
        <source>Cursor On a Frame</source>
        <translation>游标前进一帧</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Add Throws at the Cursor</source>
        <translation>在游标处添加抛掷物</translation>
    </message>
    <message>
        <source>Select the Next Throw</source>
        <translation>选择下一个抛掷物</translation>
    </message>
    <message>
        <source>Select the Previous Throw</source>
        <translation>选择上一个抛掷物</translation>
    </message>
    <message>
        <source>Select the Next Throw Too</source>
        <translation>加选下一个抛掷物</translation>
    </message>
    <message>
        <source>Select the Previous Throw Too</source>
        <translation>加选上一个抛掷物</translation>
    </message>
    <message>
        <source>Select the Throws in the Air</source>
        <translation>选择空中的抛掷物</translation>
    </message>
    <message>
        <source>Cursor Back a Second</source>
        <translation>游标后退一秒</translation>
    </message>
    <message>
        <source>Cursor On a Second</source>
        <translation>游标前进一秒</translation>
    </message>
</context>
<context>
    <name>levelscope::fruit::FruitEditor</name>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Drag a throw&apos;s peak ◆ or launch point ▲ to reshape its arc, or its body to move it. Drag a box for several.</source>
        <translation>拖动顶点 ◆ 或起抛点 ▲ 调整弧线，拖动抛掷物本身可移动。框选可多选。</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>抛掷</translation>
    </message>
    <message>
        <source>Click where it should peak; the timeline&apos;s cursor says when. Then drag its peak ◆ or launch point ▲.</source>
        <translation>单击顶点所在的位置，时间由时间轴的游标决定。之后可拖动顶点 ◆ 或起抛点 ▲。</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>扇形</translation>
    </message>
    <message>
        <source>Click to spread throws from one launch point.</source>
        <translation>单击，从同一起抛点呈扇形抛出。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>横排</translation>
    </message>
    <message>
        <source>Click for throws that peak together in a level row.</source>
        <translation>单击，抛出同时到达顶点的一横排。</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>Click for throws from both sides that line up as they cross.</source>
        <translation>单击，从两侧抛出，交会时排成一线。</translation>
    </message>
    <message>
        <source>Bomb Screen</source>
        <translation>炸弹屏障</translation>
    </message>
    <message>
        <source>Click for a row of fruit behind a screen of bombs.</source>
        <translation>单击，抛出一排被炸弹挡住的水果。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Drag over throws. The right button does this with any tool.</source>
        <translation>拖过抛掷物以擦除。使用任何工具时，右键都能擦除。</translation>
    </message>
    <message>
        <source>Throw %1</source>
        <translation>抛掷物 %1</translation>
    </message>
    <message>
        <source>Nothing was added: a level holds at most %1 throws.</source>
        <translation>未添加：一个关卡最多容纳 %1 个抛掷物。</translation>
    </message>
    <message>
        <source>Add Throws</source>
        <translation>添加抛掷物</translation>
    </message>
    <message>
        <source>It takes until frame %1 to climb that high.</source>
        <translation>要到第 %1 帧才能升到这个高度。</translation>
    </message>
    <message>
        <source>Cut Throws</source>
        <translation>剪切抛掷物</translation>
    </message>
    <message>
        <source>Delete Throws</source>
        <translation>删除抛掷物</translation>
    </message>
    <message>
        <source>The clipboard holds no throws: %1</source>
        <translation>剪贴板中没有抛掷物：%1</translation>
    </message>
    <message>
        <source>Paste Throws</source>
        <translation>粘贴抛掷物</translation>
    </message>
    <message>
        <source>Move Throws</source>
        <translation>移动抛掷物</translation>
    </message>
    <message>
        <source>Change Kind</source>
        <translation>更改种类</translation>
    </message>
    <message>
        <source>Erase Throws</source>
        <translation>擦除抛掷物</translation>
    </message>
    <message>
        <source>Reshape Throw</source>
        <translation>调整弧线</translation>
    </message>
    <message>
        <source>Peaks in frame %1</source>
        <translation>第 %1 帧到达顶点</translation>
    </message>
    <message>
        <source>%1, thrown in frame %2, peaks in %3  ·  %4</source>
        <translation>%1，第 %2 帧抛出，第 %3 帧到达顶点  ·  %4</translation>
    </message>
    <message>
        <source>No throw peaks later.</source>
        <translation>之后没有抛掷物到达顶点。</translation>
    </message>
    <message>
        <source>No throw peaks earlier.</source>
        <translation>之前没有抛掷物到达顶点。</translation>
    </message>
    <message>
        <source>Click where a fruit should peak, or press Return.
The timeline below says when.</source>
        <translation>单击水果的顶点位置，或按回车。
时间由下方的时间轴决定。</translation>
    </message>
    <message>
        <source>%L1 throws, showing the first</source>
        <translation>%L1 个抛掷物（显示第一个）</translation>
    </message>
</context>
<context>
    <name>levelscope::fruit::WaveTimeline</name>
    <message>
        <source>Wave timeline</source>
        <translation>波次时间轴</translation>
    </message>
    <message>
        <source>Drag along the top to scrub. Drag throws to retime them, or a box to select them.
Double-click to add one. Ctrl+wheel zooms.</source>
        <translation>沿顶部拖动以浏览。拖动抛掷物可调整时间，也可以框选。
双击添加抛掷物。Ctrl+滚轮缩放。</translation>
    </message>
    <message>
        <source>Retime Throws</source>
        <translation>调整抛掷时间</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Drag along the top to choose a moment, then click on the canvas.</source>
        <translation>沿顶部拖动选好时刻，再点击画布。</translation>
    </message>
    <message>
        <source>Time in view</source>
        <translation>显示的时间范围</translation>
    </message>
    <message>
        <source>Best points</source>
        <translation>最高得分</translation>
    </message>
    <message>
        <source>Throws, left to right</source>
        <translation>抛掷物
从左到右</translation>
    </message>
</context>
<context>
    <name>levelscope::sound::CalibrationDialog</name>
    <message>
        <source>Tap here on each click</source>
        <translation>每听到一声就点这里</translation>
    </message>
    <message>
        <source>the click</source>
        <translation>节拍声</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Calibrate Latency</source>
        <translation>校准延迟</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Start &amp;Again</source>
        <translation>重新开始(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Latency</source>
        <translation>延迟(&amp;L)</translation>
    </message>
    <message>
        <source>Listen to the clicks, and press Space or any letter on each, or click the box. Each dot shows how late a tap was. The latency is kept for this computer, and changes no level.</source>
        <translation>听节拍声，每响一声就按空格键或任意字母键，或点击方框。每个点表示一次敲击晚了多久。延迟只保存在本机，不会改动任何关卡。</translation>
    </message>
    <message>
        <source>No sound device is working. You can still type a latency.</source>
        <translation>没有可用的声音设备。你仍可以直接输入延迟。</translation>
    </message>
    <message>
        <source>Tap along: %1 of %2 taps so far.</source>
        <translation>请跟着敲击：已敲 %1 / %2 次。</translation>
    </message>
    <message>
        <source>Measured %1 ms, give or take %2. That is unsteady, so keep tapping.</source>
        <translation>测得 %1 毫秒，误差 ±%2。还不稳定，请继续敲击。</translation>
    </message>
    <message>
        <source>Measured %1 ms, give or take %2. Save it, or keep tapping.</source>
        <translation>测得 %1 毫秒，误差 ±%2。可以保存，也可以继续敲击。</translation>
    </message>
    <message>
        <source>Calibrate Latency…</source>
        <translation>校准延迟…</translation>
    </message>
</context>
<context>
    <name>levelscope::sound::Player</name>
    <message>
        <source>No sound device is working, so play is silent. Everything else works.</source>
        <translation>没有可用的声音设备，因此没有声音。其他功能不受影响。</translation>
    </message>
</context>
<context>
    <name>levelscope::sound::SongSource</name>
    <message>
        <source>The music cannot be played. %1. Everything else works without it.</source>
        <translation>无法播放音乐。%1。其他功能不受影响。</translation>
    </message>
</context>
<context>
    <name>levelscope::tiles::FillDialog</name>
    <message>
        <source>Fill a Range</source>
        <translation>填充区间</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Every beat</source>
        <translation>每拍</translation>
    </message>
    <message>
        <source>Every 1/%1 beat</source>
        <translation>每 1/%1 拍</translation>
    </message>
    <message>
        <source>% of the rows</source>
        <translation>% 的行</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>换一个</translation>
    </message>
    <message>
        <source>&amp;From beat</source>
        <translation>起始拍(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Beats</source>
        <translation>拍数(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>行距(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Density</source>
        <translation>密度(&amp;D)</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>This changes nothing.</source>
        <translation>不会有任何变化。</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) from %1 up to %2, %3 a second.</source>
        <translation>
            <numerusform>从 %1 到 %2 共 %n 个音符，每秒 %3 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They replace %n note(s).</source>
        <translation>
            <numerusform>将替换 %n 个音符。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>levelscope::tiles::TempoDialog</name>
    <message>
        <source>Detect Tempo</source>
        <translation>检测曲速</translation>
    </message>
    <message>
        <source>Use This Tempo</source>
        <translation>使用此曲速</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>吻合度</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选</translation>
    </message>
    <message>
        <source> BPM</source>
        <translation> BPM</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>加倍</translation>
    </message>
    <message>
        <source>Twice the tempo</source>
        <translation>曲速加倍</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>减半</translation>
    </message>
    <message>
        <source>Half the tempo</source>
        <translation>曲速减半</translation>
    </message>
    <message>
        <source>Shift ½ Beat</source>
        <translation>平移半拍</translation>
    </message>
    <message>
        <source>For when the clicks fall between the beats</source>
        <translation>节拍声落在两拍之间时使用</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>试听</translation>
    </message>
    <message>
        <source>Plays from the cursor, with the metronome</source>
        <translation>从游标处播放，带节拍器</translation>
    </message>
    <message>
        <source>Tap (T)</source>
        <translation>打拍 (T)</translation>
    </message>
    <message>
        <source>Tap on each beat. While listening, this also finds the offset.</source>
        <translation>每一拍敲一下。试听时敲击还能测出偏移。</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>曲速</translation>
    </message>
    <message>
        <source>Listening for the beat…</source>
        <translation>正在识别节拍…</translation>
    </message>
    <message>
        <source>Loading the music…</source>
        <translation>正在加载音乐…</translation>
    </message>
    <message>
        <source>There is no music to measure. Attach some, or tap the tempo.</source>
        <translation>没有可测量的音乐。请添加音乐，或手动打拍。</translation>
    </message>
    <message>
        <source>No steady beat was found. Listen, and tap the tempo.</source>
        <translation>没有找到稳定的节拍。请试听并手动打拍。</translation>
    </message>
    <message>
        <source>Pick the one that meets the waveform&apos;s peaks.</source>
        <translation>请选择与波形峰值吻合的一项。</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Tap (T): %1</source>
        <translation>打拍 (T)：%1</translation>
    </message>
    <message numerus="yes">
        <source>One steady tempo will replace the map and its %n change(s).</source>
        <translation>
            <numerusform>曲速表及其 %n 处变化将被一个固定曲速替换。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>levelscope::tiles::TempoModel</name>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>拍</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>小节</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a beat from 0 on, such as 16, 16.5 or 16 1/3.</source>
        <translation>“%1”不是从 0 起的拍位，应形如 16、16.5 或 16 1/3。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number from %2 to %3.</source>
        <translation>“%1”不是 %2 至 %3 之间的数。</translation>
    </message>
    <message>
        <source>Double-click or press F2 to change it</source>
        <translation>双击或按 F2 修改</translation>
    </message>
</context>
<context>
    <name>levelscope::tiles::TempoPanel</name>
    <message>
        <source>Tempo Map</source>
        <translation>曲速表</translation>
    </message>
    <message>
        <source>Remove the Chosen Changes</source>
        <translation>移除所选变化</translation>
    </message>
    <message>
        <source>Tempo map</source>
        <translation>曲速表</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>When the first beat comes in the music. Notes off the grid stay where they are.</source>
        <translation>第一拍在音乐中的时刻。不在网格上的音符保持原位。</translation>
    </message>
    <message>
        <source>Change Offset</source>
        <translation>更改偏移</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微调</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>提前</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>推后</translation>
    </message>
    <message>
        <source>Moves the whole chart by 10 ms, or by 1 ms with Shift</source>
        <translation>将整张谱面移动 10 毫秒；按住 Shift 为 1 毫秒</translation>
    </message>
    <message>
        <source>Choose a change in the table. The first tempo stays.</source>
        <translation>请在表中选择一处变化。起始曲速不能移除。</translation>
    </message>
    <message>
        <source>Remove Tempo Changes</source>
        <translation>移除曲速变化</translation>
    </message>
    <message>
        <source>Change Tempo</source>
        <translation>更改曲速</translation>
    </message>
    <message>
        <source>Change Delay</source>
        <translation>更改延后</translation>
    </message>
    <message>
        <source>Change Stop</source>
        <translation>更改停顿</translation>
    </message>
    <message>
        <source>Change Warp</source>
        <translation>更改跳拍</translation>
    </message>
</context>
<context>
    <name>levelscope::tiles::TilesCommands</name>
    <message>
        <source>&amp;Listen from the Cursor</source>
        <translation>从游标处试听(&amp;L)</translation>
    </message>
    <message>
        <source>Pla&amp;yback</source>
        <translation>播放(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Loop the Selection</source>
        <translation>循环播放选区(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Metronome</source>
        <translation>节拍器(&amp;M)</translation>
    </message>
    <message>
        <source>Note &amp;Ticks</source>
        <translation>音符提示音(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>减速(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加速(&amp;F)</translation>
    </message>
    <message>
        <source>Go to the &amp;Previous Note</source>
        <translation>转到上一个音符(&amp;P)</translation>
    </message>
    <message>
        <source>Go to the &amp;Next Note</source>
        <translation>转到下一个音符(&amp;N)</translation>
    </message>
    <message>
        <source>Looping from %1 to %2.</source>
        <translation>正在从 %1 到 %2 循环。</translation>
    </message>
    <message>
        <source>&amp;Mirror Notes</source>
        <translation>镜像音符(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror Notes</source>
        <translation>镜像音符</translation>
    </message>
    <message>
        <source>Resna&amp;p Notes</source>
        <translation>重新吸附音符(&amp;P)</translation>
    </message>
    <message>
        <source>Resnap Notes</source>
        <translation>重新吸附音符</translation>
    </message>
    <message>
        <source>&amp;Fill a Range…</source>
        <translation>填充区间(&amp;F)…</translation>
    </message>
    <message>
        <source>N&amp;udge the Chart</source>
        <translation>微调谱面(&amp;U)</translation>
    </message>
    <message>
        <source>10 ms &amp;Earlier</source>
        <translation>提前 10 毫秒(&amp;E)</translation>
    </message>
    <message>
        <source>10 ms &amp;Later</source>
        <translation>推后 10 毫秒(&amp;L)</translation>
    </message>
    <message>
        <source>1 ms E&amp;arlier</source>
        <translation>提前 1 毫秒(&amp;A)</translation>
    </message>
    <message>
        <source>1 ms La&amp;ter</source>
        <translation>推后 1 毫秒(&amp;T)</translation>
    </message>
    <message>
        <source>Add at the &amp;Cursor</source>
        <translation>在游标处添加(&amp;C)</translation>
    </message>
    <message>
        <source>Add a &amp;Tempo Change</source>
        <translation>添加变速(&amp;T)</translation>
    </message>
    <message>
        <source>Add a &amp;Stop</source>
        <translation>添加停顿(&amp;S)</translation>
    </message>
    <message>
        <source>Add a &amp;Delay</source>
        <translation>添加延后(&amp;D)</translation>
    </message>
    <message>
        <source>Add a &amp;Warp</source>
        <translation>添加跳拍(&amp;W)</translation>
    </message>
    <message>
        <source>Detect &amp;Tempo…</source>
        <translation>检测曲速(&amp;T)…</translation>
    </message>
    <message>
        <source>Add Tempo</source>
        <translation>添加变速</translation>
    </message>
    <message>
        <source>Add Delay</source>
        <translation>添加延后</translation>
    </message>
    <message>
        <source>Add Stop</source>
        <translation>添加停顿</translation>
    </message>
    <message>
        <source>Add Warp</source>
        <translation>添加跳拍</translation>
    </message>
    <message>
        <source>Nudge Later</source>
        <translation>向后微调</translation>
    </message>
    <message>
        <source>Nudge Earlier</source>
        <translation>向前微调</translation>
    </message>
    <message>
        <source>All notes now come %1 ms later in the music.</source>
        <translation>所有音符已相对音乐推后 %1 毫秒。</translation>
    </message>
    <message>
        <source>All notes now come %1 ms earlier in the music.</source>
        <translation>所有音符已相对音乐提前 %1 毫秒。</translation>
    </message>
    <message>
        <source>Remove Music</source>
        <translation>移除音乐</translation>
    </message>
    <message>
        <source>Attach Mu&amp;sic…</source>
        <translation>添加音乐(&amp;S)…</translation>
    </message>
    <message>
        <source>Attach Music</source>
        <translation>添加音乐</translation>
    </message>
    <message>
        <source>Music (*.wav *.ogg *.oga *.opus *.flac *.mp3)</source>
        <translation>音乐 (*.wav *.ogg *.oga *.opus *.flac *.mp3)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation>正在加载 %1…</translation>
    </message>
    <message>
        <source>Attached %1. Detect Tempo fits the grid to it.</source>
        <translation>已添加 %1。用“检测曲速”可让网格对齐音乐。</translation>
    </message>
    <message>
        <source>The music was not attached. %1</source>
        <translation>未能添加音乐。%1</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Speed %1%</source>
        <translation>速度 %1%</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Detect Tempo</source>
        <translation>检测曲速</translation>
    </message>
    <message>
        <source>Playback speed, at the same pitch  (%1 and %2)</source>
        <translation>播放速度，音高不变（%1 和 %2）</translation>
    </message>
</context>
<context>
    <name>levelscope::tiles::TilesEditor</name>
    <message>
        <source>Move Notes</source>
        <translation>移动音符</translation>
    </message>
    <message>
        <source>Remove Notes</source>
        <translation>移除音符</translation>
    </message>
    <message>
        <source>Add Notes</source>
        <translation>添加音符</translation>
    </message>
    <message>
        <source>No music attached</source>
        <translation>未添加音乐</translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation>正在加载 %1…</translation>
    </message>
    <message>
        <source>Music unplayable</source>
        <translation>音乐无法播放</translation>
    </message>
    <message>
        <source>End of the music</source>
        <translation>音乐结束</translation>
    </message>
    <message>
        <source>Endless mode is on, so play uses the generator in place of these notes.</source>
        <translation>无尽模式已开启，游戏时将使用生成器而不是这些音符。</translation>
    </message>
    <message>
        <source>Bar %1</source>
        <translation>第 %1 小节</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>Snap %1</source>
        <translation>吸附 %1</translation>
    </message>
    <message>
        <source>%1 of %2 selected</source>
        <translation>已选 %1 / %2</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>音符</translation>
    </message>
    <message>
        <source>Click or press 1–4 for a tap, drag for a hold, right-click to remove. Drag beside the lanes for a range.</source>
        <translation>单击或按 1–4 放置单点，拖动放置长按，右键移除。在轨道旁拖动可选择区间。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Click, drag a box or press Enter to select; drag notes to move them, or a hold&apos;s end to resize it.</source>
        <translation>单击、框选或按回车选择；拖动音符可移动，拖动长按的末端可调整长度。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Click or drag over notes.</source>
        <translation>单击或拖过音符以擦除。</translation>
    </message>
    <message>
        <source>Snap to Whole Beats</source>
        <translation>吸附到整拍</translation>
    </message>
    <message>
        <source>Snap to 1/%1 Beat</source>
        <translation>吸附到 1/%1 拍</translation>
    </message>
    <message>
        <source>A chart holds at most %L1 notes.</source>
        <translation>一张谱面最多容纳 %L1 个音符。</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n note(s).</source>
        <translation>
            <numerusform>已替换 %n 个音符。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>长按</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>单点</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n note(s). Paste puts them at the cursor.</source>
        <translation>
            <numerusform>已复制 %n 个音符。粘贴时会放在游标处。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut Notes</source>
        <translation>剪切音符</translation>
    </message>
    <message>
        <source>Delete Notes</source>
        <translation>删除音符</translation>
    </message>
    <message>
        <source>Copy some notes first.</source>
        <translation>请先复制一些音符。</translation>
    </message>
    <message>
        <source>Paste Notes</source>
        <translation>粘贴音符</translation>
    </message>
    <message>
        <source>off the grid</source>
        <translation>不在网格上</translation>
    </message>
    <message>
        <source>Hold of %1 ms</source>
        <translation>长按 %1 毫秒</translation>
    </message>
    <message>
        <source>Resize Hold</source>
        <translation>调整长按长度</translation>
    </message>
    <message>
        <source>Make Hold</source>
        <translation>改为长按</translation>
    </message>
    <message>
        <source>Erase Notes</source>
        <translation>擦除音符</translation>
    </message>
    <message>
        <source>There is no note at the cursor to select.</source>
        <translation>游标处没有可选择的音符。</translation>
    </message>
    <message>
        <source>Select some notes first: drag beside the lanes, or press %1 for all.</source>
        <translation>请先选中音符：在轨道旁拖动，或按 %1 全选。</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>键位 %1</translation>
    </message>
    <message>
        <source>Press 1–4 to add a note, or %1 to fill some bars. Music attaches a song.</source>
        <translation>按 1–4 添加音符，或按 %1 填充几个小节。点击“音乐”可添加歌曲。</translation>
    </message>
</context>
</TS>
