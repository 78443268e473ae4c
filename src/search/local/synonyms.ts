/** Short forms and plain equivalents that any technical text mixes. None belongs to one product. */
const GROUPS = `
  app application, arg argument, async asynchronous, auth authentication, config configuration,
  db database, dep dependency, dev development, dir directory folder, doc documentation,
  env environment, info information, init initialize, js javascript, lib library, max maximum,
  min minimum, param parameter, prod production, regex regexp, repo repository, sync synchronous,
  ts typescript, var variable,

  begin start, big large, change modify edit, choose select pick, create make, delete remove,
  disable off, fail failure error, fast quick, finish complete done, ignore skip exclude,
  image picture, option setting, prevent avoid stop, run execute, show display, upgrade migrate,

  删除 移除 去掉, 关闭 禁用, 开启 启用 打开, 引入 导入, 报错 错误, 设置 配置, 修改 更改, 打包 构建,
  目录 文件夹, 图片 图像, 体积 大小, 升级 迁移, 忽略 排除 跳过, 运行 执行, 创建 新建, 选项 参数,
  示例 例子, 拆分 分割, 查看 显示`;

export const SYNONYMS = GROUPS.split(',').map((group) => group.trim().split(' '));
